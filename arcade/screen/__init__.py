"""The full screen: its loop, its stack of pages, and the pages that play and review a round."""
