"""The walkthrough viewer: `state` knows no Qt, `sound` has its own process, `drawing` is OpenGL; `ui` joins them."""
