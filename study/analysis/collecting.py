"""Python's garbage collector, while many files are read.

Left to itself it walks each tree several times as that grows, and all of discovery's results now and then.
"""

import contextlib
import gc
from collections.abc import Iterator


@contextlib.contextmanager
def collector_paused() -> Iterator[None]:
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def free_spent_trees() -> None:
    """A tree's nodes point at each other, so only the collector frees it. This walks nothing older."""
    gc.collect(generation=0)
