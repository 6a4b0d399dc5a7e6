"""The types that every other room shares, and the folder that a world is saved as."""
