"""A round as it is drawn, worded and typed."""
