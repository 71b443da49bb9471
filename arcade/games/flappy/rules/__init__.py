"""Boxes, pipes and flights. Nothing here draws or reads a file."""
