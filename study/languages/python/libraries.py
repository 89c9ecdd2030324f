"""The installed packages that a Python solution may see: its site's, and those that the group chose."""

import difflib
import re
import site
import sys
from pathlib import Path

from study.languages.adapter import Draft
from study.languages.python.imports import foreign_imports
from study.languages.toolchain import own_python
from study.messages import Message, msg

_ON_THE_SITES = frozenset({"sortedcontainers", "numpy", "pandas", "scipy"})
# LeetCode imports these for you.
_SORTED_CONTAINER = re.compile(r"\bSorted(List|KeyList|Dict|Set)\b")
_NOT_FOUND = re.compile(r"ModuleNotFoundError: No module named '(?P<name>\w+)'")
_OWN_DEPTH_LIMIT = re.compile(r"RecursionError: Python (?P<version>[\d.]+) has a depth limit of its own")
# As much as `colections` is like `collections`.
_TYPING_ERROR_LIKENESS = 0.85


def _allowed(draft: Draft) -> frozenset[str]:
    chosen = frozenset(draft.language.packages)
    return chosen if draft.site == "boj" else chosen | _ON_THE_SITES


def _needed(draft: Draft) -> set[str]:
    text = "\n".join([draft.code, *(helper.code for helper in draft.helpers)])
    needed = set(foreign_imports(text)) - {Path(helper.name).stem for helper in draft.helpers}
    if draft.is_function and _SORTED_CONTAINER.search(text):
        needed.add("sortedcontainers")
    return needed


def folders_for(draft: Draft) -> tuple[Path, ...]:
    """A package brings others with it, so a solution that may see one is given whole folders."""
    if _needed(draft).isdisjoint(_allowed(draft)):
        return ()
    # study may live in an environment of its own, while pip installs into the interpreter behind that.
    folders = [*site.getsitepackages([sys.prefix, sys.base_prefix]), site.getusersitepackages()]
    return tuple(filter(Path.is_dir, map(Path, folders)))


def unchosen(draft: Draft) -> list[str]:
    """What it imports, and must not find in those folders."""
    return sorted(_needed(draft) - _allowed(draft))


def lack_in(log: str, draft: Draft) -> Message | None:
    if own_limit := _OWN_DEPTH_LIMIT.search(log):
        return msg(
            "Python {version} stops recursion through @lru_cache and the like after a few thousand calls, "
            "whatever setrecursionlimit says. Use Python 3.11 or 3.14, or keep the results in a dict.",
            version=own_limit["version"],
        )
    found = _NOT_FOUND.search(log)
    if not found:
        return None
    name = found["name"]
    if difflib.get_close_matches(name, sys.stdlib_module_names, cutoff=_TYPING_ERROR_LIKENESS):
        return None
    python = own_python() if "{python}" in draft.language.tool else draft.language.tool[0]
    command = f"{python} -m pip install {name}"
    if name in _allowed(draft):
        return msg(
            "it needs {name}, which is not installed. Get it with: {command}", name=name, command=command
        )
    return msg(
        "it needs {name}, which solutions do not see. Add it to [languages.python] `packages` in study.toml, "
        "and get it with: {command}",
        name=name,
        command=command,
    )
