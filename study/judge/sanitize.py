"""The second, untimed pass for C and C++, which looks for invalid operations that happened to work."""

import re
from dataclasses import replace

from study.judge.build import BuildFailed, Program, build
from study.judge.explain import own_line
from study.judge.session import Session
from study.languages.adapter import Draft
from study.languages.table import Language
from study.model import Failure, Note
from study.process.spec import Ending, Limits, Outcome

_ASSERTIONS = ("-O0", "-g1", "-D_GLIBCXX_ASSERTIONS")
_OPTIONS = (
    "detect_leaks=0:handle_abort=1:handle_sigill=1:allow_addr2line=1:allocator_may_return_null=1:symbolize={}"
)
_ASSERTED = "(Assertion|assertion|_LIBCPP_ASSERT)"
_MEANINGS = {
    rf"{_ASSERTED} .*(size\(\)|out of bounds|_Nm)": "uses an index past the end of a container",
    rf"{_ASSERTED} .*empty\(?": "takes an element from an empty container",
    r"AddressSanitizer: \S*(buffer|container)-(over|under)flow": "{access} past the end of an array",
    r"AddressSanitizer: \S*use-after-": "{access} memory that was freed or has gone out of scope",
    r"AddressSanitizer: (attempting|bad-free)": "frees memory that it does not own",
    r"AddressSanitizer: \w+-param-overlap": "copies between overlapping ranges",
    r"solution\.\w+:\d+:\d+: runtime error: (?P<said>.*)": "{said}",
    r"include\S*:\d+:\d+: runtime error: (?P<said>.*)": "{said}",
    rf"(include[/\\]c\+\+|libc\+\+).*{_ASSERTED} (?P<said>.*)": "breaks a rule of the library: {said}",
}
_NO_SANITIZER = Note(
    "no-sanitizer", "the sanitizers cannot run here, so only the library's own assertions were checked"
)


def _meaning(log: str) -> str | None:
    # A member's own assert() names their file, and is an ordinary crash.
    log = re.sub(r"(?m)^.*(solution\.\w+:\d+: .*Assertion|Assertion failed.*solution\.).*", "", log)
    for pattern, words in _MEANINGS.items():
        if found := re.search(pattern, log):
            said = re.sub(r"0x[0-9a-f]+", "an address", found.groupdict().get("said", ""))[:200]
            return words.format(said=said, access="writes" if "WRITE of" in log else "reads")
    return None


class Sanitizer:
    """Never blames a member for its own failure: it falls back to assertions alone, and then to nothing."""

    def __init__(self, session: Session, draft: Draft) -> None:
        self._session, self._draft = session, draft
        self._full = session.runs.submit(self._build, draft.language.sanitize)
        self._broken = False

    @property
    def notes(self) -> tuple[Note, ...]:
        return (_NO_SANITIZER,) if self._broken else ()

    def _build(self, flags: tuple[str, ...]) -> Program | None:
        try:
            return build(self._session, self._draft, (*_ASSERTIONS, *flags))
        except BuildFailed:
            return None

    def ready(self) -> None:
        self._broken = self._full.result() is None

    def _run(self, given: bytes, limits: Limits, *, symbolize: bool) -> Outcome | None:
        plain = ("assertions", self)
        program = self._session.once(plain, lambda: self._build(())) if self._broken else self._full.result()
        if not program:
            return None
        options = _OPTIONS.format(int(symbolize))
        program = replace(
            program, env={"ASAN_OPTIONS": options, "UBSAN_OPTIONS": f"print_stacktrace={int(symbolize)}"}
        )
        return program.run(
            given, replace(limits, cpu_s=5 * limits.cpu_s + 2, memory_mb=4 * limits.memory_mb + 1024)
        )

    def inspect(
        self, given: bytes, limits: Limits, *, ended_well: bool, locate: bool = False
    ) -> Failure | None:
        """What invalid operation the program performs on this input. Finding the line is slow."""
        was_broken = self._broken
        outcome = self._run(given, limits, symbolize=locate)
        if not outcome or outcome.ok:
            return None
        line = own_line(outcome.stderr, self._draft.code.count("\n") + 1)
        if meaning := _meaning(outcome.stderr):
            return Failure(meaning, line)
        if "SEGV" in outcome.stderr and not ended_well and "stack-overflow" not in outcome.stderr:
            return Failure("uses memory that is not its own", line)
        outgrew = outcome.ending in (Ending.CPU, Ending.MEMORY) or "stack-overflow" in outcome.stderr
        if (
            was_broken
            or outgrew
            or (not ended_well and "Sanitizer" not in outcome.stderr)
            or "ABRT" in outcome.stderr
        ):
            return None
        self._broken = True
        return self.inspect(given, limits, ended_well=ended_well, locate=locate)

    def discard(self) -> None:
        if program := self._full.result():
            program.discard()


def sanitizers_work(session: Session, language: Language) -> bool:
    sanitizer = Sanitizer(session, Draft(language.hello, language))
    sanitizer.ready()
    sanitizer.inspect(b"", Limits(2, 256, 1024 * 1024), ended_well=True)
    return not sanitizer.notes
