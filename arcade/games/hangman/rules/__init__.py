"""Words, letters and guesses. Nothing here draws or reads a file."""
