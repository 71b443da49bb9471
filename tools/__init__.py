"""Chores for the project itself. None of this is installed."""
