"""The front ends that work in plain lines: text mode, JSON mode and dialogs."""
