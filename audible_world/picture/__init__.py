"""World and pose → colour and depth, with no display."""
