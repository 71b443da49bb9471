"""The menu, the pages that it leads to, and the way from it into a game."""
