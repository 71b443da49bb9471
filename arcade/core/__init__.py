"""The game protocol, the session and the canvas. No I/O, and no other part of the arcade."""
