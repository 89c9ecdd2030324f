"""The second, untimed pass for C and C++, which looks for invalid operations that happened to work."""

import sys
from dataclasses import replace

from study.cache import Key
from study.catalog.problem import Test
from study.ceilings import limits_besides_the_stack
from study.files import MB
from study.judge import logs
from study.judge.build import BuildFailed, build
from study.judge.playing import Flawed
from study.judge.program import Program
from study.judge.sanitizer_reports import fault_in, is_sanitizers_own_failure, outgrew_its_limits
from study.judge.session import Session
from study.languages.adapter import Draft
from study.languages.table import Language
from study.messages import Message, joined, msg
from study.model import Failure, Note
from study.process.spec import Ending, Limits, Outcome

_ASSERTION_FLAGS = ("-O0", "-g1", "-D_GLIBCXX_ASSERTIONS")
_ASAN_OPTIONS = "detect_leaks=0:handle_abort=1:handle_sigill=1:allow_addr2line=1:allocator_may_return_null=1"
# An unoptimised, instrumented build is several times slower and larger, and starts with shadow memory.
_TIME_FACTOR, _EXTRA_TIME_S = 5, 2
_MEMORY_FACTOR, _EXTRA_MEMORY_MB = 4, 1024
_TINY_PROGRAM_LIMITS = Limits(cpu_s=0.2, memory_mb=256, output_bytes=MB)
_MOST_NAMED_TESTS = 3
_TIMED_OUT = (Ending.CPU, Ending.WALL)
_NO_SANITIZER = Note(
    "no-sanitizer",
    msg("the sanitizers cannot run here, so only the library's own assertions were checked"),
    is_a_gap=True,
    # MinGW never has them. Elsewhere they may be installed tomorrow.
    may_not_recur=sys.platform != "win32",
)
_HANGS = Note(
    "no-sanitizer",
    msg("this compiler's sanitizers hang before `main`, so only the library's own assertions were checked"),
    is_a_gap=True,
)
_NO_PASS = Note(
    "no-sanitizer",
    msg("the build that looks for invalid operations failed, so none were looked for"),
    is_a_gap=True,
    may_not_recur=True,
)


class Sanitizer:
    """Never blames a member for its own failure: it falls back to assertions alone, and then to nothing."""

    def __init__(self, session: Session, draft: Draft) -> None:
        self._session = session
        self._draft = draft
        self._fallback: Note | None = None
        self._uninspected: dict[str, Ending] = {}
        self._full_build = session.runs.submit(self._build_in_full)

    @property
    def notes(self) -> tuple[Note, ...]:
        return tuple(filter(None, [self._fallback, self._note_on_uninspected()]))

    def _note_on_uninspected(self) -> Note | None:
        if not self._uninspected:
            return None
        names = sorted(self._uninspected)
        said = msg(
            "{count} test(s) were not inspected for invalid operations, since that pass ran out of time "
            "or memory: {tests}",
            count=len(names),
            tests=joined(names[:_MOST_NAMED_TESTS]),
        )
        timed_out = any(ending in _TIMED_OUT for ending in self._uninspected.values())
        return Note("not-inspected", said, is_a_gap=True, may_not_recur=timed_out)

    def _build_in_full(self) -> Program | None:
        # Where the hang is common, asking first spares a long wait. Elsewhere a time-out prompts it.
        language = self._draft.language
        asks = sanitizers_hang if sys.platform == "darwin" else _are_known_to_hang
        if asks(self._session, language):
            self._fallback = _HANGS
            return None
        program = _build(self._session, self._draft, language.sanitize)
        if not program:
            self._fallback = _NO_SANITIZER
        return program

    def wait_until_built(self) -> None:
        self._full_build.result()

    def find_fault(
        self, test: Test, limits: Limits, *, crashed: bool, find_line: bool = False
    ) -> Failure | None:
        """What invalid operation the program performs on this input. Finding the line is slow.

        `crashed` says whether the plain build did so on the same input.
        """
        # Read once, since a run in another thread may fall back meanwhile.
        assertions_only = self._fallback is not None
        program = self._program(assertions_only=assertions_only)
        if not program:
            self._fallback = _NO_PASS
            return None
        outcome = _run(program, test, limits, find_line=find_line)
        if outcome.ok or isinstance(outcome, Flawed):
            return None
        if fault := fault_in(outcome.stderr, crashed=crashed):
            return Failure(fault, logs.line_named_in(outcome.stderr, self._draft.code))
        if not assertions_only and (fallback := self._fallback_after(outcome, crashed=crashed)):
            self._fallback = fallback
            return self.find_fault(test, limits, crashed=crashed, find_line=find_line)
        if outgrew_its_limits(outcome):
            self._uninspected[test.name] = outcome.ending
        return None

    def _fallback_after(self, outcome: Outcome, *, crashed: bool) -> Note | None:
        if outcome.ending in _TIMED_OUT and sanitizers_hang(self._session, self._draft.language):
            return _HANGS
        if not is_sanitizers_own_failure(outcome, crashed=crashed):
            return None
        if limits := limits_besides_the_stack():
            refused = msg(
                "the shell's {limits} refused the sanitizers, "
                "so only the library's own assertions were checked"
            )
            return replace(_NO_SANITIZER, message=refused.filled(limits=joined(limits)))
        return _NO_SANITIZER

    def _program(self, *, assertions_only: bool) -> Program | None:
        if assertions_only:
            return self._session.once(("assertions only", self), lambda: _build(self._session, self._draft))
        return self._full_build.result()

    def discard(self) -> None:
        if program := self._full_build.result():
            program.discard()


def _build(session: Session, draft: Draft, flags: tuple[str, ...] = ()) -> Program | None:
    try:
        return build(session, draft, flags=(*_ASSERTION_FLAGS, *flags))
    except BuildFailed:
        return None


def _run(program: Program, test: Test, limits: Limits, *, find_line: bool) -> Outcome:
    env = {
        "ASAN_OPTIONS": f"{_ASAN_OPTIONS}:symbolize={find_line:d}",
        "UBSAN_OPTIONS": f"print_stacktrace={find_line:d}",
    }
    generous = replace(
        limits,
        cpu_s=_TIME_FACTOR * limits.cpu_s + _EXTRA_TIME_S,
        memory_mb=_MEMORY_FACTOR * limits.memory_mb + _EXTRA_MEMORY_MB,
    )
    return replace(program, env=env).run(test.input(), generous, expected=test.expected())


def _hang_key(session: Session, language: Language) -> Key:
    return "sanitizers hang", session.fingerprint(language.id)


def _are_known_to_hang(session: Session, language: Language) -> bool:
    return bool(session.cache.get(_hang_key(session, language)))


def sanitizers_hang(session: Session, language: Language) -> bool:
    """As Apple clang 17's do on macOS 26.4. A tiny program shows it, once for each compiler."""

    def probe() -> bool:
        program = (
            _build(session, Draft(language.hello, language), language.sanitize) if language.hello else None
        )
        # Twice, since a busy machine can hold up one run.
        runs = (
            _run(program, Test("", b""), _TINY_PROGRAM_LIMITS, find_line=False) for _ in range(2) if program
        )
        return program is not None and all(outcome.ending in _TIMED_OUT for outcome in runs)

    key = _hang_key(session, language)
    return session.once(key, lambda: session.cache.remember(key, probe))


def why_no_sanitizers(session: Session, language: Language) -> Message | None:
    sanitizer = Sanitizer(session, Draft(language.hello, language))
    sanitizer.wait_until_built()
    sanitizer.find_fault(Test("", b""), _TINY_PROGRAM_LIMITS, crashed=False)
    return next((note.message for note in sanitizer.notes), None)
