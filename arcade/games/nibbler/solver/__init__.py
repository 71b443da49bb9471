"""Whether a maze can be cleared in one life: a route if so, and a proof if not.

Every search here is bounded by steps, so its answer is the same on every machine.
"""
