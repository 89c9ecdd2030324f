"""The values that flow through study: found, then judged, then analysed, then rendered."""

import datetime
import re
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from study.errors import StudyError
from study.labels import Label, Strength, Trait
from study.messages import Message, joined, msg


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong-answer"
    TIME_LIMIT = "time-limit"
    MEMORY_LIMIT = "memory-limit"
    OUTPUT_LIMIT = "output-limit"
    RUNTIME_ERROR = "runtime-error"
    COMPILE_ERROR = "compile-error"
    UNDEFINED_BEHAVIOUR = "undefined-behaviour"
    UNTESTED = "untested"
    SKIPPED = "skipped"
    JUDGE_ERROR = "judge-error"

    @property
    def unjudged(self) -> bool:
        return self in (Verdict.SKIPPED, Verdict.JUDGE_ERROR)

    @property
    def failed(self) -> bool:
        return not self.unjudged and self not in (Verdict.ACCEPTED, Verdict.UNTESTED)

    @property
    def broke_a_limit(self) -> bool:
        return self in (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT, Verdict.OUTPUT_LIMIT)


class Role(StrEnum):
    SOLUTION = "solution"
    ATTEMPT = "attempt"
    REVIEW = "review"


class ProblemSource(StrEnum):
    OPTION = "option"
    SETTINGS = "settings"
    PATH = "path"
    WRITEUP = "write-up"
    LEDGER = "ledger"
    HISTORY = "history"
    COMMENT = "comment"
    PULL_REQUEST = "pull-request"


class DateSource(StrEnum):
    PULL_REQUEST = "pull-request"
    LEDGER = "ledger"
    JUDGE = "judge"
    COMMIT = "commit"
    TODAY = "today"


@dataclass(frozen=True)
class ProblemMatch:
    """Which problem a file solves, and how that is known."""

    problem: str
    source: ProblemSource
    guessed: bool = False
    title: str = ""
    url: str = ""


@dataclass(frozen=True)
class Encoding:
    """What a file that is not in Unicode was read as."""

    name: str
    is_likely: bool

    @property
    def doubt(self) -> Message:
        return msg(
            "it is not UTF-8, and its encoding was guessed to be {name}, so its text may be garbled; "
            "save it as UTF-8",
            name=self.name,
        )


@dataclass(frozen=True)
class Helper:
    """A file beside a solution, which that imports."""

    name: str
    code: str


@dataclass(frozen=True)
class Version:
    """One of several approaches in a file."""

    position: int
    line: int
    function: str
    # The file without the other approaches, with every line where it was.
    alone: str
    # Whether it is the one that a site would call.
    decides: bool


@dataclass(frozen=True)
class Solution:
    """One program: a source file, a fenced block of the markdown at `path`, or a version in either."""

    path: str
    language: str
    code: str
    member: str | None = None
    match: ProblemMatch | None = None
    role: Role = Role.SOLUTION
    start_line: int = 1
    date: datetime.date | None = None
    date_source: DateSource | None = None
    # Why the date may be later than the day on which the member handed it in.
    date_doubt: Message | None = None
    # The round that it is filed under. With none, its date decides.
    round: int | None = None
    topic: str = ""
    writeup: str | None = None
    unreadable: Message | None = None
    encoding: Encoding | None = None
    helpers: tuple[Helper, ...] = ()
    version: Version | None = None

    @property
    def problem(self) -> str | None:
        return self.match.problem if self.match else None

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name

    @property
    def place(self) -> str:
        return self.path if self.first_line == 1 else f"{self.path}:{self.first_line}"

    @property
    def first_line(self) -> int:
        return self.version.line if self.version else self.start_line

    @property
    def is_superseded(self) -> bool:
        """By another approach in its file."""
        return self.version is not None and not self.version.decides

    @property
    def placed_code(self) -> str:
        """The code on the lines that it has in its file, so that every tool reports those lines."""
        return "\n" * (self.start_line - 1) + self.code

    @property
    def own_code(self) -> str:
        """`placed_code` without the other approaches in its file. It is for reading, and may not build."""
        return self.version.alone if self.version else self.placed_code

    @property
    def shown_code(self) -> str:
        if not self.version:
            return self.code
        return re.sub(r"\n\s*\n", "\n\n", self.version.alone).strip("\n") + "\n"

    def line(self, number: int) -> str:
        lines = self.placed_code.split("\n")
        return lines[number - 1] if 0 < number <= len(lines) else ""


OTHER_PROBLEM, GUESSED_PROBLEM, NO_TESTS = "other-problem", "guessed-problem", "no-tests"
NOT_STARTED, MISSING_WRITEUP = "not-started", "missing-writeup"


@dataclass(frozen=True)
class Note:
    code: str
    message: Message
    line: int | None = None
    rejected_online: bool = False
    # Whether it names a test or a pass that did not run, so that the verdict says less than it seems to.
    is_a_gap: bool = False
    may_not_recur: bool = False


# What a generated test's name begins with, and ends with once its input has been made smaller.
GENERATED, SHRUNK = "generated/", "-shrunk"
# The name of an input that `stress` found.
STRESSED = "generated"
# What the name of a test from traps.py begins with.
TRAP = "trap/"
# An input's values as `[input]` names them, each as short text.
NamedValues = tuple[tuple[str, str], ...]


def shown_values(values: NamedValues) -> str:
    return ", ".join(f"{name} = {value}" for name, value in values)


class Excerpt(NamedTuple):
    """The lines of an output around the one where it parts from another."""

    lines: tuple[str, ...]
    first_line: int
    differing_line: int
    goes_on: bool
    # Whether it ends where the other has more.
    has_run_out: bool

    @property
    def differing_text(self) -> str:
        return self.lines[self.differing_line - self.first_line]


class Difference(NamedTuple):
    expected: Excerpt
    actual: Excerpt


@dataclass(frozen=True)
class Failure:
    message: Message
    line: int | None = None
    test: str | None = None
    input: str | None = None
    expected: str | None = None
    actual: str | None = None
    truncated: bool = False
    detail: str = ""
    test_title: Message | None = None
    values: NamedValues = ()
    difference: Difference | None = None
    # What a function printed, and what the member's own code wrote to standard error.
    prints: str = ""
    stderr: str = field(default="", compare=False)
    advice: Message | None = None

    @property
    def rests_on_the_reference(self) -> bool:
        return self.expected is not None and (self.test or "").startswith((GENERATED, TRAP))


@dataclass(frozen=True)
class HiddenBug:
    """A failure that is no verdict: the site's tests seem to lack its input, or the problem is a guess."""

    verdict: Verdict
    failure: Failure


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    passed: int | None = None
    total: int | None = None
    cpu_ms: int | None = None
    memory_kb: int | None = None
    failure: Failure | None = None
    notes: tuple[Note, ...] = ()
    # Whether any run met a time limit, which may not happen on a calmer machine.
    timed_out: bool = False
    hidden_bug: HiddenBug | None = None
    # Whether the tests were the library's, which are not the judge's.
    by_library: bool = False

    @property
    def shown_failure(self) -> Failure | None:
        return self.hidden_bug.failure if self.hidden_bug else self.failure

    @property
    def is_not_started(self) -> bool:
        return any(note.code == NOT_STARTED for note in self.notes)

    @property
    def solves_another_problem(self) -> bool:
        return any(note.code == OTHER_PROBLEM for note in self.notes)


@dataclass(frozen=True)
class Side:
    """The solutions that gave one answer, or failed in one way. Each goes by its member or its place."""

    who: tuple[str, ...]
    answer: str
    verdict: Verdict | None = None
    cause: Message | None = None


@dataclass(frozen=True)
class Disagreement:
    """Among solutions, or with an answer that somebody wrote beside a found test."""

    # A found test is named after its file and line.
    test: str
    is_found: bool
    input: str
    values: NamedValues
    stated: str | None
    sides: tuple[Side, ...]


@dataclass(frozen=True)
class CrossCheck:
    """How a solution did on tests for which nothing knows the right answer."""

    tests: tuple[str, ...]
    is_found: bool
    # How many of the tests came with an answer, and how many other solutions agree on them all.
    stated: int
    agreeing: int
    ignores_order: bool
    disagreements: tuple[Disagreement, ...]


@dataclass(frozen=True)
class Evidence:
    line: int
    text: Message
    expression: str = ""


@dataclass(frozen=True)
class Approach:
    label: Label = Label.UNKNOWN
    evidence: tuple[Evidence, ...] = ()
    techniques: tuple[Label, ...] = ()
    # Equal for programs with the same lowered tree.
    shape: str = ""
    # Every label of which the code shows some sign, and how telling the main one's is.
    shown: frozenset[Label] = frozenset()
    strength: Strength = Strength.HINT
    traits: frozenset[Trait] = frozenset()
    # Whether the label is among the problem's `approaches`.
    is_known: bool = False
    # Whether another label might win, were its loops the ones that do the work.
    is_contested: bool = False


_TELLING_STEPS = 500


@dataclass(frozen=True)
class Profile:
    """Where a solution's steps go, on its problem's largest test."""

    # From the line of a loop or a function, to its turns or calls.
    steps: tuple[tuple[int, int], ...]
    # From a container's name, to the most that it held.
    sizes: tuple[tuple[str, int], ...] = ()
    # False if counting was given up before the program's end.
    is_whole: bool = True

    @property
    def is_telling(self) -> bool:
        """On a sample of a few items, every loop turns about as often."""
        return self.is_whole and any(steps >= _TELLING_STEPS for _, steps in self.steps)

    def at(self, line: int) -> int:
        return dict(self.steps).get(line, 0)


@dataclass(frozen=True)
class Example:
    """Where another member's solution has what a remark asks for."""

    member: str
    path: str
    line: int


@dataclass(frozen=True)
class Remark:
    """What a reviewer would say of one line. It never fails a check."""

    code: str
    line: int
    why: Message
    instead: Message
    cost: Message | None = None
    example: Example | None = None

    @property
    def message(self) -> Message:
        parts = [self.why, self.cost, self.instead]
        if self.example:
            place = f"{self.example.path}:{self.example.line}"
            parts.append(msg("{member} does so in {place}.", member=self.example.member, place=place))
        return joined(filter(None, parts), " ")


@dataclass(frozen=True)
class Suspicion:
    """A remark that the code alone suggests."""

    remark: Remark
    # The loop or the function whose turns are its cost, if they are.
    repeated_at: int | None = None
    needs_large_tests: bool = False
    # Whether it takes many counted turns, or a timeout, to make it a remark.
    needs_proof: bool = False
    # Whether it may run far less often than its loop turns, so that their count shows no cost.
    is_rare: bool = False
    costly_turns: int = 0
    # The container that each turn goes through, and how many items in all make that worth a remark.
    container: str = ""
    costly_items: int = 0


@dataclass(frozen=True)
class Review:
    suspicions: tuple[Suspicion, ...] = ()
    # The code of each remark that it avoids, with the line that does.
    good_forms: tuple[tuple[str, int], ...] = ()

    @property
    def containers(self) -> tuple[str, ...]:
        return tuple(sorted({one.container for one in self.suspicions if one.container}))


@dataclass(frozen=True)
class Load:
    """The most that a problem's tests ask."""

    input_lines: int = 0
    input_words: int = 0
    output_lines: int = 0
    list_total: int = 0


@dataclass(frozen=True)
class Account:
    """What its author, or the judge's site, wrote about a solution."""

    tier: str = ""
    time: str = ""
    memory: str = ""
    gist: str = ""
    # On what was too slow.
    timeouts: tuple[str, ...] = ()


INCONCLUSIVE = "inconclusive"
CLASSES = ("O(1)", "O(log n)", "O(n)", "O(n log n)", "O(n^2)", "O(n^3)", "O(2^n)")


@dataclass(frozen=True)
class Growth:
    time: str = INCONCLUSIVE
    memory: str = INCONCLUSIVE
    steps: tuple[tuple[int, int], ...] = ()
    hidden_cost: bool = False
    # Whether it also gathers its output, which `memory` leaves out.
    keeps_output: bool = False
    # Whether it has no library call that passes over a collection, so that its steps are all of its work.
    is_all_counted: bool = False


@dataclass(frozen=True)
class Claim:
    """A complexity that a member stated. `holds` is None when measuring cannot tell."""

    kind: Literal["time", "memory"]
    stated: str
    path: str
    line: int
    holds: bool | None = None


@dataclass(frozen=True)
class Result:
    """All that is known about one solution."""

    solution: Solution
    judgement: Judgement | None = None
    approach: Approach | None = None
    growth: Growth | None = None
    claims: tuple[Claim, ...] = ()
    siblings: tuple[tuple[str, Verdict], ...] = ()
    cross_check: CrossCheck | None = None
    remarks: tuple[Remark, ...] = ()
    account: Account = Account()
    # Whether its problem has shared or built-in tests.
    has_tests: bool = False
    # False for a failure that is shown but is not this change's to mend.
    blocking: bool = True
    # The words of a command that shows its failure again.
    repeat: tuple[str, ...] = ()

    @property
    def verdict(self) -> Verdict | None:
        return self.judgement.verdict if self.judgement else None

    @property
    def falls_short(self) -> bool:
        """Whether it failed, or has tests to pass and is not even started."""
        if not self.judgement:
            return False
        is_a_guess = self.solution.match is not None and self.solution.match.guessed
        has_tests_to_pass = self.has_tests and not is_a_guess
        return self.judgement.verdict.failed or (self.judgement.is_not_started and has_tests_to_pass)

    @property
    def decides(self) -> bool:
        """Whether its verdict counts towards the check's outcome."""
        return self.blocking and self.solution.role is Role.SOLUTION and not self.solution.is_superseded

    @property
    def hidden_bug(self) -> HiddenBug | None:
        return self.judgement.hidden_bug if self.judgement else None

    @property
    def label(self) -> Label:
        return self.approach.label if self.approach else Label.UNKNOWN

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return self.approach.evidence if self.approach else ()

    @property
    def disagreements(self) -> tuple[Disagreement, ...]:
        return self.cross_check.disagreements if self.cross_check else ()

    def with_note(self, note: Note) -> "Result":
        assert self.judgement
        return replace(self, judgement=replace(self.judgement, notes=(*self.judgement.notes, note)))

    def without_note(self, code: str) -> "Result":
        assert self.judgement
        notes = tuple(note for note in self.judgement.notes if note.code != code)
        return replace(self, judgement=replace(self.judgement, notes=notes))


@dataclass(frozen=True)
class TimeSpent:
    raw: str = ""
    minutes: float | None = None
    qualifiers: frozenset[str] = frozenset()

    @property
    def countable(self) -> bool:
        """Days on a calendar are not time at a desk, so they stay out of sums and averages."""
        return self.minutes is not None and "calendar" not in self.qualifiers


@dataclass(frozen=True)
class Finding:
    level: Literal["error", "warning"]
    code: str
    message: Message
    line: int | None = None


class Line(NamedTuple):
    number: int
    text: str


@dataclass(frozen=True)
class Sample:
    given: str
    expected: str


@dataclass(frozen=True)
class Writeup:
    path: str
    member: str | None = None
    match: ProblemMatch | None = None
    text: str = ""
    time: TimeSpent = TimeSpent()
    topic: str = ""
    lessons: str = ""
    reasoning: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()
    # The author's own words: no code, comments or replies.
    prose: tuple[Line, ...] = ()
    samples: tuple[Sample, ...] = ()
    date: datetime.date | None = None
    round: int | None = None

    @property
    def problem(self) -> str | None:
        return self.match.problem if self.match else None

    @property
    def has_errors(self) -> bool:
        return any(finding.level == "error" for finding in self.findings)


@dataclass(frozen=True)
class Unplaced:
    """A file that looks like a solution or a test, and is not used."""

    path: str
    reason: Message


@dataclass(frozen=True)
class Checked:
    """What a command learned: the content of the JSON envelope."""

    results: tuple[Result, ...] = ()
    writeups: tuple[Writeup, ...] = ()
    shared_changes: tuple[str, ...] = ()
    # Other members' solutions to the same problems, read but not run.
    others: tuple[Result, ...] = ()
    warnings: tuple[StudyError, ...] = ()
    unplaced: tuple[Unplaced, ...] = ()
    # Of dates and of the machine. They bear on no verdict, so they fail no check.
    asides: tuple[StudyError, ...] = ()
    # In problems' own files. Each has stopped its problem.
    faults: tuple[StudyError, ...] = ()


@dataclass(frozen=True)
class Ran:
    """What `study run` saw."""

    result: Result
    prints: str = ""
    # A function's result, as JSON.
    returned: str | None = None
    stderr: str = ""
    asides: tuple[StudyError, ...] = ()
