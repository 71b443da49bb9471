"""Installing the example plug-in without pip."""

import os
import tomllib
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "lights_out"


def install_example(folder, monkeypatch):
    """Record its entry points in `folder` as pip would, for this process and those it starts."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    record = folder / "site" / "arcade_lights_out-1.0.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {project['name']}\n")
    lines = []
    for group, entries in project["entry-points"].items():
        lines += [f"[{group}]", *(f"{name} = {target}" for name, target in entries.items())]
    (record / "entry_points.txt").write_text("\n".join(lines))
    for path in record.parent, EXAMPLE:
        monkeypatch.syspath_prepend(path)
        monkeypatch.setenv("PYTHONPATH", str(path), prepend=os.pathsep)
