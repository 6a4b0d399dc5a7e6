"""The jobs that a worker does for one scene. Each writes its findings, and any media, under a folder."""
