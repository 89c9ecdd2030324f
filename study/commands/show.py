"""`study problem show`: the tests that a solution would meet."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from study.catalog.problem import Test
from study.commands.shared.named_tests import named_test, tests_of
from study.discovery.index import Index
from study.discovery.selecting import named_problem
from study.errors import StudyError
from study.inputs.showing import brief
from study.judge.session import Session
from study.judge.suite import Suite
from study.judge.trials import shown_text
from study.judge.validating import named_values
from study.messages import msg
from study.model import shown_values
from study.workspace.root import Workspace

# Tests with one answer say little above this share.
_WEAK_SHARE = 0.8


@dataclass(frozen=True)
class ShownTest:
    name: str
    size: int
    input: str
    answer: str
    is_beyond_judge: bool


@dataclass(frozen=True)
class Shown:
    tests: tuple[ShownTest, ...]
    warnings: tuple[StudyError, ...]


def _suite(session: Session, name: str) -> Suite:
    workspace = session.workspace
    return Suite.of(session, workspace.problems[named_problem(Index(workspace), name).problem])


def _warnings(suite: Suite, tests: Sequence[Test]) -> Iterator[StudyError]:
    yield from (StudyError(note.message) for note in suite.notes)
    if suite.problem.is_from_library:
        return
    answers = Counter(test.expected() for test in tests if test.answer is not None)
    for answer, count in answers.most_common(1):
        if suite.problem.has_generator and count > _WEAK_SHARE * len(tests):
            alike = msg("{count} of the {total} tests have the answer {answer}")
            hint = msg("Chance seldom makes the interesting inputs here. A generate.py can build them.")
            yield StudyError(
                alike.filled(count=count, total=len(tests), answer=brief(shown_text(answer or b"").strip())),
                hint=hint,
            )


def _shown(suite: Suite, test: Test) -> ShownTest:
    given = test.input()
    values = shown_values(named_values(suite.problem, given))
    answer = shown_text(test.expected() or b"")
    return ShownTest(test.name, len(given), values or shown_text(given), answer, test.is_beyond_judge)


def show_tests(workspace: Workspace, name: str) -> Shown:
    with Session(workspace) as session:
        suite = _suite(session, name)
        tests = tests_of(suite)
        return Shown(tuple(_shown(suite, test) for test in tests), tuple(_warnings(suite, tests)))


def input_of(workspace: Workspace, name: str, test_name: str) -> str:
    with Session(workspace) as session:
        return named_test(tests_of(_suite(session, name)), test_name, name).input().decode()
