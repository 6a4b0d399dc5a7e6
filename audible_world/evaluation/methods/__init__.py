"""The ways of placing the same dry sounds that are compared."""
