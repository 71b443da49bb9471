"""Where words come from, and what is kept of a round."""
