"""Python's garbage collector, while many files are read."""

import contextlib
import gc
from collections.abc import Iterator

# Python's own 700 has the collector walk a tree many times while it is being built.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


@contextlib.contextmanager
def fewer_collections() -> Iterator[None]:
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
