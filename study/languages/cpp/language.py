from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from study.languages.adapter import Draft, Prepared, Redirected, Shortcut
from study.languages.c.language import C
from study.languages.cpp.source import CppSource
from study.languages.cpp.types import SPELLING
from study.messages import Phrase, msg

if TYPE_CHECKING:
    from study.languages.meter import Probing
    from study.languages.outline import Outline

_TOO_OLD = msg("it uses {name}, which needs a newer compiler. Get one with: {command}")
# LeetCode's compiler has these parts of C++20 and C++23, which came with gcc 13 and 14.
_NEW_NAMES = "format|print|println|to|fold_left|contains|zip|enumerate|pairwise|adjacent|chunk|slide|stride"


class Cpp(C):
    source = CppSource
    spelling = SPELLING
    remedies: ClassVar[Mapping[str, str]] = {
        "overflow": "long long",
        "late-mark": "push",
        "repeated-sort": "priority_queue",
        "front-removal": "std::queue, pop()",
        "copied-argument": "vector<int>& items",
        "slow-input": "ios::sync_with_stdio(false); cin.tie(nullptr);",
        "line-by-line": "cout << '\\n'",
        "last-rows": "table[i % 2]",
        "two-values": "vector<bool>",
    }
    lacks: ClassVar[Mapping[str, Phrase]] = {
        r"fatal error: '?(?P<name>format|print|generator|flat_map|flat_set|ranges)\b": _TOO_OLD,
        rf"error: .(?P<name>{_NEW_NAMES}). is not a member of .std\b": _TOO_OLD,
        rf"error: no (member|template) named '(?P<name>{_NEW_NAMES})' in namespace 'std\b": _TOO_OLD,
        r"error: .*\n.*[(]\s*(?P<name>this auto)\b": _TOO_OLD,
    }

    def outline(self, code: str) -> "Outline":
        from study.languages.cpp.outline import CppOutline

        return CppOutline(self.source(code))

    def adapt(self, draft: Draft) -> Prepared:
        from study.languages.cpp.adapter import adapt

        return adapt(draft)

    def shortcut(self, tool: str, command: tuple[str, ...], code: str) -> Shortcut | None:
        from study.languages.cpp.shortcut import precompiled_header

        return precompiled_header(tool, command, code)

    def redirect_files(self, code: str) -> Redirected | None:
        from study.languages.cpp.local_files import openings
        from study.languages.local_files import redirect

        source = CppSource(code)
        return redirect(source, openings(source))

    def with_meter(self, code: str, probing: "Probing") -> str:
        from study.languages.cpp.meter import CppMeter

        return CppMeter(self.without_macros(code), probing).metered()


SUPPORT = Cpp()
