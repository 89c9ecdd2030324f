"""Python 3.12 and 3.13 stop recursion through C, as with `@lru_cache`, at a depth of their own."""

import sys
import traceback

VERSIONS_WITH_OWN_LIMIT = ((3, 12), (3, 13))


def explain(error):
    """Rewords the error if the program had not reached the limit that it set, and says whether it did."""
    depth = sum(1 for _ in traceback.walk_tb(error.__traceback__))
    is_early = depth < sys.getrecursionlimit() * 0.9
    if sys.version_info[:2] not in VERSIONS_WITH_OWN_LIMIT or not is_early:
        return False
    error.args = ("Python {}.{} has a depth limit of its own".format(*sys.version_info[:2]),)
    return True
