"""The rules of the design that import-linter cannot state."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import arcade

ROOT = Path(arcade.__file__).parent
SOURCES = {
    ".".join(path.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__"): (
        path.read_text(encoding="utf-8")
    )
    for path in ROOT.rglob("*.py")
}
CHILD_SCRIPTS = {"arcade.files.child", "arcade.lists.libraries"}
"""These run as processes of their own, with their own streams."""


def imports_of(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                yield whole if whole in SOURCES else node.module


def test_no_files_import_each_other_in_a_circle():
    graph = {name: set(imports_of(source)) & set(SOURCES) for name, source in SOURCES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(SOURCES)


@pytest.mark.parametrize(
    ("pattern", "allowed"),
    [
        (
            r"import (signal|gc)\b|os\.(environ|getenv)|sys\.std(in|out|err)\b|\binput\(",
            r"\.(cli|terminal|server)",
        ),
        (r"profile\.store\b", r"(?!\.menu|\.screen\.(?!loop)|\.lessons\.\w+_page)"),
        (r"\bCanvas\b", r"(?!.*\.rules\b)"),
    ],
    ids=[
        "the process is passed in",
        "pages use only what a profile is handed",
        "rules do not draw",
    ],
)
def test_each_layer_keeps_to_its_own(pattern, allowed):
    modules = {name: source for name, source in SOURCES.items() if name not in CHILD_SCRIPTS}
    found = [name for name, source in modules.items() if re.search(pattern, source)]
    assert found
    assert [name for name in found if not re.match("arcade" + allowed, name)] == []
