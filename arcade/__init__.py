"""Arcade Suite."""

from arcade.core.errors import BadFile, BadOption, Refused
from arcade.core.rng import Rng

__all__ = ["BadFile", "BadOption", "Refused", "Rng"]
__version__ = "1.0.0"
