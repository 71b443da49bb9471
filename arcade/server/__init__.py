"""The hosted arcade: one process, in which each visitor runs the ordinary app.

A transport, such as `ssh`, makes a `connection` and hands it to `visitors`. The `door` settles who
it is, and `start` opens what they asked for. `blocking` lets all of them share one thread.
"""
