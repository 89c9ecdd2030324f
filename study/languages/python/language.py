from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from study.languages.adapter import Draft, Prepared, Redirected
from study.languages.base import ScriptSupport
from study.languages.python.imports import foreign_imports
from study.languages.python.source import PythonSource
from study.languages.python.types import SPELLING
from study.messages import Message

if TYPE_CHECKING:
    from study.languages.meter import Probing
    from study.languages.mistakes import Mistake
    from study.languages.outline import Outline


class Python(ScriptSupport):
    source = PythonSource
    spelling = SPELLING
    remedies: ClassVar[Mapping[str, str]] = {
        "late-mark": "append",
        "repeated-sort": "heapq",
        "list-search": "set()",
        "front-removal": "collections.deque, popleft()",
        "copied-argument": "solve(items, start + 1)",
        "slow-input": "sys.stdin.readline",
        "line-by-line": 'print("\\n".join(lines))',
        "last-rows": "last, row = row, [0] * width",
    }
    has_meter = True
    printing = r"print|stdout"
    reading = r"\binput\s*\(|stdin|\bopen\s*\(|\breadline"

    def has_entry_point(self, code: str) -> bool:
        return PythonSource(code).acts_at_top_level()

    def outline(self, code: str) -> "Outline":
        from study.languages.python.outline import PythonOutline

        return PythonOutline(self.source(code))

    def helper_names(self, code: str) -> Iterator[str]:
        return (f"{module}.py" for module in foreign_imports(code))

    def lack_in(self, log: str, draft: Draft) -> Message | None:
        from study.languages.python.libraries import lack_in

        return lack_in(log, draft)

    def adapt(self, draft: Draft) -> Prepared:
        from study.languages.python.adapter import adapt

        return adapt(draft)

    def mistakes(self) -> Sequence["Mistake"]:
        from study.languages.python.mistakes import MISTAKES

        return MISTAKES

    def redirect_files(self, code: str) -> Redirected | None:
        from study.languages.local_files import redirect
        from study.languages.python.local_files import openings

        source = PythonSource(code)
        return redirect(source, openings(source))

    def with_meter(self, code: str, probing: "Probing") -> str:
        from study.languages.python.meter import PythonMeter

        return PythonMeter(PythonSource(code), probing).metered()


SUPPORT = Python()
