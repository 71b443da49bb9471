"""The manual is true: what it names exists, and what it shows runs.

Each page runs from top to bottom in an empty folder, with the example plug-in installed:

- `sh`: each line exits with 0. With no terminal, a full-screen command runs in text mode.
- `console`: each `$` line prints what follows it, where `...` matches anything.
- `python` and `pycon` run as a program and as a doctest. A page's blocks share their names.
- `toml` loads as settings with no warning, and `json` parses. `text` is not checked.
- A block after `<!-- file: NAME -->` is saved as that file, for later blocks to use.

A command in running text must not be refused as a wrong command line. Of a long bot run, only the
start is played. Installers, `make` and benchmarks are not run, but what they name must exist.
"""

import doctest
import json
import os
import pkgutil
import re
import sys
from itertools import groupby
from pathlib import Path

import pytest

import arcade
from arcade import catalog, files, headless, testing
from arcade.store.config import Config
from tests.support import doc_commands, manual
from tests.support.command import write_config
from tests.support.example import EXAMPLE, install_example
from tests.support.manual import PAGES, ROOT

TUTORIAL = "docs/writing-a-game.md"
INTERFACE = "docs/interface.md"
TOUR = "docs/tour.md"
TERMS = (
    "class, object, encapsulation, abstraction, data type, composite data type, method, "
    "constructor, instance variable, local variable, parameter, return type, inheritance, "
    "type hierarchy, apparent type, actual type, is-a, has-a, method overloading, "
    "method overriding, static polymorphism, dynamic polymorphism"
)
DIAGRAMS = {"docs/architecture.md": "arcade.core"}
DIAGRAMS |= {f"docs/games/{name}.md": f"arcade.games.{name}" for name in catalog.BUILT_IN}
DOTTED_NAME = r"(?<![\w/.-])arcade(?!\.(?:db|bash|zsh|fish)\b)(?:\.\w+)+"

every_page = pytest.mark.parametrize("page", PAGES)


@pytest.fixture
def newcomer(tmp_path, monkeypatch):
    """An empty folder and home, with the arcade and the example plug-in installed."""
    install_example(tmp_path, monkeypatch)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


# What the pages name


@every_page
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", manual.prose(page)):
        path, _, anchor = link.partition("#")
        target = (ROOT / page).parent / path if path else ROOT / page
        assert target.exists(), link
        assert not anchor or anchor in manual.anchors(target), link


def test_the_readme_leads_to_every_page():
    assert [page for page in PAGES[1:] if f"({page})" not in manual.read("README.md")] == []


@every_page
def test_dotted_names_exist(page):
    names = re.findall(DOTTED_NAME, manual.read(page))
    assert [name for name in names if not manual.exists(name)] == []


@pytest.mark.parametrize("page", sorted({*PAGES, *DIAGRAMS}))
def test_diagrams_name_real_classes_and_members(page):
    diagrams = [block.text for block in manual.blocks(page) if "classDiagram" in block.text]
    assert diagrams or page not in DIAGRAMS
    for text in diagrams:
        kinds = manual.classes_in(DIAGRAMS.get(page, "arcade.games"))
        kinds += manual.classes_in("arcade.core")
        for name, members in manual.diagram(text).items():
            namesakes = [kind for kind in kinds if kind.__name__ == name]
            assert namesakes, f"there is no class {name}"
            for member in members:
                assert any(manual.has_member(kind, member) for kind in namesakes), (name, member)


def test_the_tour_has_an_example_of_every_term():
    points = dict(re.findall(r"^- \*\*(.+?)\.\*\*(.*(?:\n  .*)*)", manual.read(TOUR), re.M))
    explained = {term.lower() for term, text in points.items() if re.search(DOTTED_NAME, text)}
    assert explained == set(TERMS.split(", "))


def test_the_tours_variables_are_in_their_methods():
    mentions = re.findall(rf"`(\w+)` in\s+`({DOTTED_NAME})`", manual.read(TOUR))
    assert mentions
    for variable, method in mentions:
        assert variable in pkgutil.resolve_name(method).__code__.co_varnames


def test_the_tutorial_builds_the_example():
    steps = [block.text for block in manual.blocks(TUTORIAL) if block.language == "python"]
    assert "\n".join(steps) == (EXAMPLE / "lights_out.py").read_text(encoding="utf-8")


def test_the_whole_public_interface_is_named():
    public = {*arcade.__all__, *files.__all__, *headless.__all__, *testing.__all__}
    named = manual.code_spans(manual.section(INTERFACE, "Public names"))
    assert {name for name in named if not name.startswith("arcade")} == public


def test_every_hook_is_named():
    hooks = {name for name in dir(arcade.Game) if not name.startswith("_")} - {"is_over"}
    hooks |= {"name", "title"}
    named = manual.code_spans(manual.section(INTERFACE, "Optional hooks"))
    assert {name for name in named if "." not in name} == hooks


@pytest.mark.parametrize("name", catalog.BUILT_IN)
def test_every_option_and_json_key_of_a_game_is_named(name):
    session = headless.start(name)
    flags = re.findall(r"--([\w-]+)", "\n".join(map(manual.read, PAGES)))
    assert {option.name for option in session.game.options} <= set(flags)
    assert set(session.observe()) <= set(manual.code_spans(manual.prose("docs/scripting.md")))


# What the pages show


@every_page
@pytest.mark.usefixtures("newcomer")
def test_commands_in_running_text_are_accepted(page):
    for span in dict.fromkeys(manual.code_spans(manual.prose(page))):
        if re.match(r"(arcade|make|pipx|python) ", span):
            doc_commands.check_mention(span)


@every_page
@pytest.mark.usefixtures("newcomer")
def test_blocks_run(page):
    names = {"__name__": "__main__"}
    for (language, file), group in groupby(manual.blocks(page), lambda b: (b.language, b.file)):
        texts = [block.text for block in group]
        if file:
            Path(file).write_text("".join(texts), encoding="utf-8")
        elif language == "python":  # Joined, since a class may go on in the next block.
            exec(compile("".join(texts), page, "exec"), names)
        else:
            for text in texts:
                check_block(language, text, names)


def check_block(language, text, names):
    match language:
        case "sh":
            doc_commands.check_script(text)
        case "console":
            doc_commands.check_transcript(text)
        case "pycon":
            check_doctest(text, names)
        case "toml":
            check_settings(text)
        case "json":
            json.loads(text)
        case _:
            assert language in ("text", "mermaid"), f"give this block a known language:\n{text}"


def check_doctest(text, names):
    test = doctest.DocTestParser().get_doctest(text, names, "block", None, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test, clear_globs=False)
    assert results.attempted
    assert not results.failed
    names.update(test.globs)


def check_settings(text):
    path, warnings = write_config(text), []
    config = Config(str(path), warnings.append)
    config.check_games(catalog.BUILT_IN, catalog.names)
    for kind in catalog.installed(warnings.append):
        config.options(kind)
        config.bindings(kind)
    assert warnings == []
    path.unlink()


@pytest.mark.parametrize("module", [headless, testing])
def test_the_examples_in_the_api_reference_run(module):
    check_doctest(module.__doc__, dict(vars(module)))
