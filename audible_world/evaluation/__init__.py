"""Compares ways of giving a world its sound: walks, methods, metrics and the report."""
