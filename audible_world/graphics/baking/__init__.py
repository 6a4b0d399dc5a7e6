"""Buffers for drawing in real time, with the light measured at their vertices. The viewer and the page draw them."""
