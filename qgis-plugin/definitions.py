"""What `breachway qgis-plugin` wrote about its commands. src/cli/qgis/parameter.ts explains the members."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Parameter:
    name: str
    flag: str
    kind: str
    label: str
    advanced: bool
    help: str = ""
    choices: Sequence[str] = ()
    parent: str = ""
    title: str = ""
    colourBy: str = ""
    isMain: bool = False

    @property
    def is_output(self) -> bool:
        return self.kind.endswith("-out")


@dataclass(frozen=True)
class Command:
    name: str
    description: str
    parameters: Sequence[Parameter]


@dataclass(frozen=True)
class Installation:
    node: str
    command: str
    algorithms: Sequence[Command]


def read_installation() -> Installation:
    written = json.loads(Path(__file__).with_name("installation.json").read_text(encoding="utf-8"))
    algorithms = [
        Command(each["name"], each["description"], [Parameter(**members) for members in each["parameters"]])
        for each in written["algorithms"]
    ]
    return Installation(written["node"], written["command"], algorithms)
