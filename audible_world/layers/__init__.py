"""Panorama → labelled foreground, background and sky layers."""
