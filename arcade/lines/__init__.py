"""The front ends that work in plain lines: text mode and dialogs."""
