"""What the full screen can show, one page to a module."""
