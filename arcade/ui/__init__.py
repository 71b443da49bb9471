"""The ways to play: the full screen, text and JSON, and what they share."""
