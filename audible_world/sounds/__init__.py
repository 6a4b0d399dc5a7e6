"""Label → dry, loopable audio."""
