import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from study.languages.adapter import Draft, Prepared, Redirected, Shortcut
from study.languages.base import BaseSupport
from study.languages.java.source import JavaSource
from study.languages.java.types import SPELLING
from study.messages import Phrase, msg

if TYPE_CHECKING:
    from study.languages.meter import Probing
    from study.languages.mistakes import Mistake
    from study.languages.outline import Outline

_NEEDS_21 = msg("it uses {name}, which came with Java 21. Install a newer JDK, such as Temurin.")
_NO_SUCH_METHOD = r"symbol: +method (?P<name>{methods})\(.*\s+location: .*\b({classes})\b"


class Java(BaseSupport):
    source = JavaSource
    spelling = SPELLING
    remedies: ClassVar[Mapping[str, str]] = {
        "overflow": "long",
        "late-mark": "offer",
        "repeated-sort": "PriorityQueue",
        "list-search": "HashSet",
        "front-removal": "ArrayDeque, poll()",
        "string-growth": "StringBuilder",
        "copied-argument": "solve(items, start + 1)",
        "slow-input": "BufferedReader",
        "line-by-line": "StringBuilder",
        "last-rows": "table[i % 2]",
        "two-values": "boolean[]",
    }
    has_meter = True
    lacks: ClassVar[Mapping[str, Phrase]] = {
        _NO_SUCH_METHOD.format(
            methods="(get|add|remove)(First|Last)|reversed",
            classes="(Array)?List|Stack|LinkedHashSet|TreeSet",
        ): _NEEDS_21,
        _NO_SUCH_METHOD.format(methods="reversed", classes="(Array)?Deque|LinkedList|TreeMap"): _NEEDS_21,
        _NO_SUCH_METHOD.format(methods="repeat|clamp|ceilDiv", classes="StringBuilder|Math"): _NEEDS_21,
        r"error: (?P<name>patterns in switch|record patterns).* preview feature": _NEEDS_21,
        r"package (?P<name>(com|org|io|lombok)\b[\w.]*) does not exist": msg(
            "it needs the library {name}. Add its jar to the commands of [languages.java] in study.toml."
        ),
    }

    def outline(self, code: str) -> "Outline":
        from study.languages.java.outline import JavaOutline

        return JavaOutline(self.source(code))

    def tidied(self, code: str) -> str:
        from study.languages.java import adapter, jvm

        return jvm.tidied(JavaSource(adapter.with_imports_first(code)), "import_declaration")

    def helper_names(self, code: str) -> Iterator[str]:
        # This is asked of every file, and a search that begins with `\b` is several times as slow.
        declared = [
            name
            for keyword in ("class", "interface", "enum", "record")
            for name in re.findall(rf"{keyword}(?<=\b{keyword})\s+(\w+)", code)
        ]
        used = re.findall(r"[A-Z](?<=\b.)\w*+(?=\.\w|[(<\[]|[ \t]+\w+\s*[=;,)])", code)
        return (f"{name}.java" for name in set(used) - set(declared))

    def adapt(self, draft: Draft) -> Prepared:
        from study.languages.java.adapter import adapt

        return adapt(draft)

    def shortcut(self, tool: str, command: tuple[str, ...], code: str) -> Shortcut | None:
        from study.languages.java.shortcut import class_archive

        return class_archive(tool, command)

    def mistakes(self) -> Sequence["Mistake"]:
        from study.languages.java.mistakes import MISTAKES

        return MISTAKES

    def redirect_files(self, code: str) -> Redirected | None:
        from study.languages.java.local_files import openings
        from study.languages.local_files import redirect

        source = JavaSource(code)
        return redirect(source, openings(source))

    def with_meter(self, code: str, probing: "Probing") -> str:
        from study.languages.java.meter import JavaMeter

        return JavaMeter(JavaSource(code), probing).metered()


SUPPORT = Java()
