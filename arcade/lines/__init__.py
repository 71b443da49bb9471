"""The front ends that work in plain lines: text mode, the editor and dialogs."""
