"""What outlives a run: scores, saved rounds, settings and replays."""
