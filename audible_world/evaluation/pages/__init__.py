"""The report and the listening test, as static pages."""
