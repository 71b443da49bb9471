"""The full screen: the game loop, the app and its pages."""
