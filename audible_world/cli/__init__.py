"""The command line: one module for each command, and a few that they share."""
