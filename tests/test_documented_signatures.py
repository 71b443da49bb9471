"""The page for authors shows the public interface as it is."""

import inspect
import re

import arcade
from arcade import Canvas, Option, Rng, Role
from tests.support import manual

SPANS = manual.code_spans(manual.prose("docs/interface.md"))
CALLS = dict(match.groups() for span in SPANS if (match := re.fullmatch(r"(\w+)\((.*)\)", span)))


def public(owner):
    return {name for name in dir(owner) if not name.startswith("_")}


def test_each_signature_has_the_real_parameters():
    for name, shown in CALLS.items():
        owner = next(each for each in (Canvas, Rng, arcade) if hasattr(each, name))
        parameters = inspect.signature(getattr(owner, name)).parameters
        assert shown == ", ".join(each for each in parameters if each not in ("self", "details"))


def test_every_canvas_member_role_and_kind_of_option_is_shown():
    options = {kind.__name__ for kind in Option.__subclasses__()} & set(arcade.__all__)
    assert {*options, *public(Rng)} <= set(CALLS)
    assert {*public(Canvas(1, 1)), *Role.__members__} <= {*CALLS, *SPANS}
