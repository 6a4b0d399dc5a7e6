"""The walkthrough viewer."""
