"""Prompt → panorama, with its depth and mesh."""
