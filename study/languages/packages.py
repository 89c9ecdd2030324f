"""The folders that hold a language each, and what their language.toml says. No code of theirs is imported."""

import functools
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from study.tables import Table

_HERE = Path(__file__).parent


class Installation(NamedTuple):
    """What a toolchain brings with it. It holds for all languages, as one may start another's programs."""

    # Programs that others start by name.
    helpers: tuple[str, ...]
    # Variables that lead to the real programs, each with its default under the home folder, if it has one.
    homes: dict[str, str]
    # For such a variable, a pattern for the programs there whose upgrade counts.
    managed: dict[str, str]
    # For such a variable, a program of the system's that prints its value.
    finders: dict[str, str]


class Package(NamedTuple):
    folder: Path
    # Its place wherever languages are listed.
    position: int
    # Whether its build only checks the syntax.
    quick_to_build: bool
    # Names for it besides its id and its extensions.
    aliases: tuple[str, ...]
    # Patterns that give it away in a fenced block with no tag, and in one with another language's tag.
    untagged_sign: str | None
    tagged_signs: dict[str, str]
    installation: Installation
    toolchain: dict[str, Any]


def _load(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _package(path: Path) -> Package:
    values = _load(path)
    signs = values.get("signs", {})
    installation = values.get("installation", {})
    return Package(
        folder=path.parent,
        position=values["position"],
        quick_to_build=values.get("quick_to_build", False),
        aliases=tuple(values.get("aliases", ())),
        untagged_sign=signs.get("untagged"),
        tagged_signs=signs.get("tagged", {}),
        installation=Installation(
            helpers=tuple(installation.get("helpers", ())),
            homes=installation.get("homes", {}),
            managed=installation.get("managed", {}),
            finders=installation.get("finders", {}),
        ),
        toolchain=values["toolchain"],
    )


@functools.cache
def packages() -> dict[str, Package]:
    """By language id, which is the folder's name."""
    found = sorted(map(_package, _HERE.glob("*/language.toml")), key=lambda package: package.position)
    return {package.folder.name: package for package in found}


@functools.cache
def installations() -> Installation:
    """Those of all the packages together."""
    each = [package.installation for package in packages().values()]
    return Installation(
        helpers=tuple(helper for one in each for helper in one.helpers),
        homes={variable: home for one in each for variable, home in one.homes.items()},
        managed={variable: pattern for one in each for variable, pattern in one.managed.items()},
        finders={variable: finder for one in each for variable, finder in one.finders.items()},
    )


def builtin_toolchains() -> Table:
    """A table for each package, and then for each language that is only listed."""
    own = {language: package.toolchain for language, package in packages().items()}
    return Table(own | _load(_HERE / "plain" / "listed.toml"), _HERE)


def support_file(package: str, name: str) -> str:
    """The text of a file that runs beside members' programs."""
    return (_HERE / package / "support" / name).read_text(encoding="utf-8")
