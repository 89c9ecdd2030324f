"""Regular expressions for the modules that every `check` loads, where most of them go unused."""

import re
from typing import cast


class _Uncompiled:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern = pattern
        self._flags = flags

    def __getattr__(self, name: str) -> object:
        value = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, value)
        return value


def on_first_use(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """As `re.compile`, but put off. Call its methods: `re.search` and the like do not take it."""
    return cast(re.Pattern[str], _Uncompiled(pattern, flags))
