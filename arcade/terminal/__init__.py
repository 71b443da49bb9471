"""Bytes in and bytes out: keys, colours, changed cells and the terminal's modes."""
