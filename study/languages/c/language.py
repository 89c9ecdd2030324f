import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from study.languages.adapter import Draft, Prepared, Redirected
from study.languages.base import BaseSupport
from study.languages.c.source import CSource
from study.languages.c.types import SPELLING
from study.languages.spelling import Spelling
from study.messages import Phrase, msg

if TYPE_CHECKING:
    from tree_sitter import Node

    from study.languages.meter import Probing
    from study.languages.mistakes import Mistake
    from study.languages.outline import Outline


class C(BaseSupport):
    source: ClassVar[type[CSource]] = CSource
    spelling: ClassVar[Spelling] = SPELLING
    remedies: ClassVar[Mapping[str, str]] = {
        "overflow": "long long",
        "last-rows": "table[i % 2]",
        "two-values": "bool",
    }
    has_meter = True
    lacks: ClassVar[Mapping[str, Phrase]] = {
        r"fatal error: '?(?P<name>uthash)\.h": msg(
            "it needs {name}, which is not installed. Install uthash-dev (apt) or uthash (brew), "
            "or put uthash.h beside the file and include it."
        )
    }

    def outline(self, code: str) -> "Outline":
        from study.languages.c.outline import COutline

        return COutline(self.source(code))

    def helper_names(self, code: str) -> Iterator[str]:
        return iter(re.findall(r'#\s*include\s*"(?:\./)?([^"/\\\n]+)"', code))

    def without_macros(self, code: str) -> CSource:
        from study.languages.c.macros import expanded

        return expanded(self.source(code))

    def tree_for_analysis(self, code: str) -> "Node":
        return self.without_macros(code).root

    def adapt(self, draft: Draft) -> Prepared:
        from study.languages.c.adapter import adapt

        return adapt(draft)

    def mistakes(self) -> Sequence["Mistake"]:
        from study.languages.c.mistakes import MISTAKES

        return MISTAKES

    def redirect_files(self, code: str) -> Redirected | None:
        from study.languages.c.local_files import openings
        from study.languages.local_files import redirect

        source = CSource(code)
        return redirect(source, openings(source))

    def with_meter(self, code: str, probing: "Probing") -> str:
        from study.languages.c.meter import CMeter

        return CMeter(self.without_macros(code), probing).metered()


SUPPORT = C()
