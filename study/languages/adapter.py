"""What an adapter is given and what it returns."""

from dataclasses import dataclass, field
from typing import Protocol

from study.languages.signature import Signature
from study.languages.table import Language
from study.model import Note


@dataclass(frozen=True)
class Draft:
    code: str
    language: Language
    signature: Signature | None = None
    site: str | None = None
    # A function whose problem has no signature yet: it can be compiled, not called.
    build_only: bool = False


@dataclass(frozen=True)
class Prepared:
    """The files to build. The member's lines keep their numbers in `code`."""

    code: str
    extra_files: dict[str, str] = field(default_factory=dict)
    notes: tuple[Note, ...] = ()
    main: str = ""
    source: str | None = None
    extra_flags: tuple[str, ...] = ()
    extra_build: tuple[str, ...] = ()


class Adapter(Protocol):
    def __call__(self, draft: Draft, /) -> Prepared: ...
