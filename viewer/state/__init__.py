"""What the viewer knows and does, with no Qt: the camera, the selection, edits and recordings."""
