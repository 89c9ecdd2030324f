"""Limits that the user's shell has set with `ulimit`, and that no program which study starts can exceed.

They are a part of every cache key, so that what they caused never outlives them. The cores that study may
use are told here too.
"""

import functools
import os
import sys
from typing import NamedTuple

STACK_BYTES = 256 << 20
STACK = "-s"
_OPTIONS = {
    "RLIMIT_STACK": STACK,
    "RLIMIT_AS": "-v",
    "RLIMIT_DATA": "-d",
    "RLIMIT_CPU": "-t",
    "RLIMIT_FSIZE": "-f",
}


class Ceiling(NamedTuple):
    option: str
    value: int


@functools.cache
def shells_limits() -> tuple[Ceiling, ...]:
    """The hard ones, since the launcher lifts a soft one."""
    if sys.platform == "win32":
        return ()
    import resource

    found = []
    for name, option in _OPTIONS.items():
        _, hard = resource.getrlimit(getattr(resource, name))
        # macOS never grants that much, so there the linker gives programs their stack.
        has_enough_stack = option == STACK and (hard >= STACK_BYTES or sys.platform == "darwin")
        if hard != resource.RLIM_INFINITY and not has_enough_stack:
            found.append(Ceiling(option, hard))
    return tuple(found)


def limits_besides_the_stack() -> list[str]:
    """As a user would look them up."""
    return [f"`ulimit {ceiling.option}`" for ceiling in shells_limits() if ceiling.option != STACK]


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1
