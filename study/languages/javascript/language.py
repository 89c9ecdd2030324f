import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from study.languages.adapter import Draft, Prepared, Redirected
from study.languages.base import ScriptSupport
from study.languages.javascript.source import JavaScriptSource
from study.languages.javascript.types import SPELLING
from study.messages import Phrase, msg

if TYPE_CHECKING:
    from study.languages.meter import Probing
    from study.languages.mistakes import Mistake
    from study.languages.outline import Outline

_FILE_BESIDE = re.compile(
    r"""(?:\bfrom|\brequire\s*\()\s*["']\./(?P<stem>[^/"'\n]+?)(?P<ending>\.[cm]?[jt]s)?["']"""
)

# Not a set's `union` or `difference`: a member's own class may be what lacks those.
_NEW_IN_NODE_22 = r"(Object|Map)\.groupBy|intersection|symmetricDifference|is(Sub|Super)setOf|isDisjointFrom"


class JavaScript(ScriptSupport):
    source: ClassVar[type[JavaScriptSource]] = JavaScriptSource
    spelling = SPELLING
    remedies: ClassVar[Mapping[str, str]] = {
        "late-mark": "push",
        "list-search": "new Set()",
        "repeated-sort": "PriorityQueue",
        "front-removal": "items[head++]",
        "copied-argument": "solve(items, start + 1)",
        "line-by-line": 'console.log(lines.join("\\n"))',
        "last-rows": "table[i % 2]",
    }
    has_meter = True
    has_only_doubles = True
    lacks: ClassVar[Mapping[str, Phrase]] = {
        rf"TypeError: .*\b(?P<name>{_NEW_IN_NODE_22}) is not a function": msg(
            "it uses {name}, which needs Node.js 22 or newer. Get it from nodejs.org."
        ),
        r"Cannot find module '(?P<name>priority-queue-5)'": msg(
            "it needs version 5 of @datastructures-js/priority-queue. Get it with: "
            "npm install --global {name}@npm:@datastructures-js/priority-queue@5"
        ),
        r"Cannot find module '(?P<name>(@[\w.-]+/)?\w[\w.-]*)": msg(
            "it needs {name}, which is not installed. Get it with: npm install --global {name}"
        ),
    }
    extension = ".js"
    printing = r"console\.log|stdout"
    reading = r"\binput\s*\(|stdin|\bopen\s*\(|\breadFile|\breadline"

    def has_entry_point(self, code: str) -> bool:
        return self.source(code).mentions(self.printing)

    def outline(self, code: str) -> "Outline":
        from study.languages.javascript.outline import JavaScriptOutline

        return JavaScriptOutline(self.source(code))

    def helper_names(self, code: str) -> Iterator[str]:
        for found in _FILE_BESIDE.finditer(code):
            # TypeScript imports helper.ts as helper.js.
            yield from {found["stem"] + ending for ending in (found["ending"], self.extension) if ending}

    def adapt(self, draft: Draft) -> Prepared:
        from study.languages.javascript.adapter import adapt

        return adapt(draft)

    def mistakes(self) -> Sequence["Mistake"]:
        from study.languages.javascript.mistakes import MISTAKES

        return MISTAKES

    def redirect_files(self, code: str) -> Redirected | None:
        from study.languages.javascript.local_files import openings
        from study.languages.local_files import redirect

        source = self.source(code)
        return redirect(source, openings(source))

    def with_meter(self, code: str, probing: "Probing") -> str:
        from study.languages.javascript.meter import JavaScriptMeter

        return JavaScriptMeter(self.source(code), probing).metered()


SUPPORT = JavaScript()
