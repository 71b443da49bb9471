"""The full screen: one loop, the pages that it shows, and the terminal under it."""
