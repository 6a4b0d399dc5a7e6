"""Builds the model of a thing from the shape in its entry."""

from audible_world.proxy.shapes.model import Model, build

__all__ = ["Model", "build"]
