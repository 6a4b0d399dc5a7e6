"""Reads what `assets/` says of things and places, and finds them in text."""
