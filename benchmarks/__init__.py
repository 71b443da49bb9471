"""Measures the installed arcade beside its peers. docs/performance.md gives the method."""
