"""The hosted arcade: one process, in which each visitor runs the ordinary app.

A transport, such as `ssh`, passes the `gate` and hands a `connection` to `visitors`. The `door`
settles who that is, and the `visit` opens what they asked for. `blocking` gives all one thread.
"""
