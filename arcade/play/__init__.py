"""What happens around a round, for every front end. No terminal, signal or environment."""
