"""Values that the hooks of `Game` share with their callers."""

ICON_SIZE = (16, 5)
TEXT_MODE = "text mode"
"""The one reason for not ranking that implies no help, so any other takes its place."""
