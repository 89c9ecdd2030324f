"""A function's test, played against its driver."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from study.calling import wire
from study.calling.faults import BadResult, BadTest
from study.calling.ways import CONSTRUCTOR, Calling, Step
from study.errors import JudgeError
from study.languages.toolchain import MissingToolchain
from study.messages import Message, msg
from study.process.spec import Outcome

# From standard input to how the process ended.
RunProcess = Callable[[bytes], Outcome]


@dataclass(frozen=True)
class Flawed(Outcome):
    """The process ended well, but with something that no answer can be."""

    flaw: Message

    @property
    def ok(self) -> bool:
        return False


class _ProcessFailed(Exception):
    pass


def arguments_in(given: bytes) -> list[Any]:
    try:
        return [json.loads(line) for line in given.split(b"\n") if line.strip()]
    except (ValueError, RecursionError):
        raise BadTest(msg('is not a JSON value, such as 3, "text" or [1, 2]')) from None


def lengths_of(expected: bytes | None) -> bytes:
    """The answer's arrays with nothing of their items, so that a program cannot read the answer."""
    if expected is None:
        raise MissingToolchain(
            msg("its function returns an array with no length, and the test has no answer.")
        )

    def emptied(value: Any) -> Any:
        return list(map(emptied, value)) if isinstance(value, list) else 0

    return wire.dumped(emptied(json.loads(expected)))


def stdin_for(steps: Sequence[Step], answer_lengths: bytes = b"") -> bytes:
    lines = []
    for step in steps:
        lines += [b"%d" % step.routine, *step.arguments]
        if answer_lengths and step.routine != CONSTRUCTOR:
            lines.append(answer_lengths)
    return b"".join(line + b"\n" for line in lines)


class Player:
    """The `Driver` that a calling is played against. It adds up what its processes used."""

    def __init__(self, run: RunProcess, *, wraps_integers: bool, answer_lengths: bytes) -> None:
        self._run = run
        self.wraps_integers = wraps_integers
        self._answer_lengths = answer_lengths
        self._outcomes: list[Outcome] = []

    def run(self, steps: Sequence[Step], replies: int) -> list[bytes]:
        outcome = self._run(stdin_for(steps, self._answer_lengths))
        self._outcomes.append(outcome)
        if not outcome.ok:
            raise _ProcessFailed
        lines = outcome.output.splitlines()
        if len(lines) != replies:
            raise BadResult(msg("ends the program instead of returning"))
        return lines

    def _outcome(self, output: bytes = b"") -> Outcome:
        return replace(
            self._outcomes[-1],
            cpu_s=sum(outcome.cpu_s for outcome in self._outcomes),
            memory_kb=max(outcome.memory_kb for outcome in self._outcomes),
            output=output,
            prints="".join(outcome.prints for outcome in self._outcomes),
        )

    def play(self, calling: Calling, given: bytes) -> Outcome:
        """Its output is the result as the site would show it."""
        try:
            return self._outcome(calling.play(arguments_in(given), self))
        except _ProcessFailed:
            return self._outcome()
        except BadResult as bad:
            return Flawed(**vars(self._outcome()), flaw=bad.message)
        except BadTest as bad:
            raise JudgeError(msg("an input is not valid: {cause}", cause=bad.message)) from None
