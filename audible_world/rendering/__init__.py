"""Joins `acoustics` and `audio` into the one engine behind `Renderer`, `render` and `impulse_response`."""
