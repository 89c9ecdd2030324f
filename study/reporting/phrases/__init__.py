"""The words of reports and next steps, in each locale."""

import functools
import tomllib
from pathlib import Path


@functools.cache
def phrases(locale: str) -> dict[str, str]:
    """By dotted key, such as `verdict.accepted`."""
    tables = tomllib.loads(Path(__file__).with_name(f"{locale}.toml").read_text(encoding="utf-8"))
    return {f"{group}.{key}": text for group, table in tables.items() for key, text in table.items()}
