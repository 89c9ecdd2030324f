"""A precompiled bits/stdc++.h, which g++ finds on its include path."""

import shutil
import sys
from pathlib import Path

from study.languages.adapter import Shortcut

ALL_HEADERS = "bits/stdc++.h"


def _is_gcc(tool: str) -> bool:
    # The name clang++ ends in g++ too.
    return "g++" in Path(tool).resolve().name and "clang" not in tool


def _is_for_linker(word: str) -> bool:
    return word.startswith("-l") or word == "{stack}"


def _quick_linker_flags() -> tuple[str, ...]:
    """Once the header is precompiled, linking is a fifth of the build, and gold is thrice as fast."""
    has_gold = sys.platform == "linux" and shutil.which("ld.gold")
    return ("-fuse-ld=gold",) if has_gold else ()


def precompiled_header(tool: str, command: tuple[str, ...], code: str) -> Shortcut | None:
    if ALL_HEADERS not in code or not _is_gcc(tool):
        return None
    return Shortcut(
        f"{ALL_HEADERS}.gch",
        making=tuple(word for word in command if not _is_for_linker(word)),
        source_name="all.hpp",
        source=f"#include <{ALL_HEADERS}>\n",
        flags=("-I", "{shortcut}", *_quick_linker_flags()),
        can_mislead=True,
    )
