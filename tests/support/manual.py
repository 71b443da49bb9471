"""Reading the manual's Markdown, and finding what it names in the code."""

import inspect
import pkgutil
import re
from importlib import import_module
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", "CONTRIBUTING.md"]
PAGES += sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("docs/**/*.md"))

_BLOCK = re.compile(r"^(?:<!-- file: (\S+) -->\s*)?( *)```(\w*)\n(.*?)^\2```$", re.M | re.S)


class Block(NamedTuple):
    language: str
    text: str
    file: str


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page):
    return [
        Block(language, dedent(text) if indent else text, file)
        for file, indent, language, text in _BLOCK.findall(read(page))
    ]


def prose(page):
    return _BLOCK.sub("", read(page))


def code_spans(text):
    return [" ".join(span.replace("\\|", "|").split()) for span in re.findall("`([^`]+)`", text)]


def section(page, heading):
    return prose(page).split(f"## {heading}\n")[1].split("\n## ")[0]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def diagram(text):
    """Return the members that a Mermaid class diagram gives each class that it names."""
    named = {}
    for name, body in re.findall(r"class (\w+)[^\n{]*(?:\{(.*?)\})?", text, re.S):
        lines = re.sub(r"<<.*>>|[(:].*", "", body).replace(",", "\n").splitlines()
        named[name] = [re.findall(r"\w+", line)[-1] for line in lines if line.strip()]
    for line in re.sub(r'class \w+[^\n{]*(\{.*?\})?|"[^"]*"', "", text, flags=re.S).splitlines():
        ends, _, label = line.partition(":")
        names = re.findall(r"\b_?[A-Z]\w*", ends) if "direction" not in ends else []
        for name in names:
            named.setdefault(name, []).extend(re.findall(r"\w+", label)[:1] * (len(names) == 1))
    return named


def classes_in(package):
    found = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    modules = [import_module(module.name) for module in found]
    return [
        kind
        for module in modules
        for kind in vars(module).values()
        if inspect.isclass(kind) and kind.__module__ == module.__name__
    ]


def has_member(owner, name):
    """Like `hasattr`, but a class also has the variables that its methods set on `self`."""
    if hasattr(owner, name):
        return True
    ours = [kind for kind in getattr(owner, "__mro__", ()) if kind.__module__.startswith("arcade")]
    return any(
        name in inspect.get_annotations(kind)
        or re.search(rf"self\.{name}\b[^=\n(]* = ", inspect.getsource(kind))
        for kind in ours
    )


def exists(dotted):
    owner, _, name = dotted.rpartition(".")
    try:
        import_module(dotted)
    except ImportError:
        try:
            return has_member(pkgutil.resolve_name(owner), name)
        except (ImportError, AttributeError):
            return False
    return True
