"""The world as a picture and as words. It reads the rules and changes nothing."""
