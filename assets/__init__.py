"""What the product knows of things, places, sounds and materials, as data."""
