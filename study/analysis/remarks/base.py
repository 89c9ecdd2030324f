"""What a remark's rule is given, and what it gives."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from study.analysis.program import Program
from study.analysis.program.types import Types
from study.messages import Message, Phrase
from study.model import Load
from study.syntax.tree import Node


@dataclass(frozen=True)
class Subject:
    program: Program
    types: Types
    language: str


class Fault(NamedTuple):
    node: Node
    why: Message
    # The one that is gone through each time.
    container: str = ""
    # Where nothing in the code suggests that it gets long, a run has to show that.
    needs_proof: bool = False
    # Whether it may run far less often than its loop turns.
    is_rare: bool = False


def _nothing(_: Subject) -> Iterable[Node]:
    return ()


class Rule(NamedTuple):
    code: str
    faults: Callable[[Subject], Iterable[Fault]]
    # It fills in {remedy} from the language's table. A language that has none there does not get the remark.
    instead: Phrase
    # Where a program does what `instead` asks for.
    good_forms: Callable[[Subject], Iterable[Node]] = _nothing
    # Whether it is a fault only in code that runs many times.
    needs_repetition: bool = False
    # Fewer turns on the largest input take no time that anyone would notice.
    costly_turns: int = 500
    # How many items it must go through in all, to take some tens of milliseconds.
    costly_items: int = 0
    # For one that is a fault only on large tests: what shows that they are, or None.
    cost_in_tests: Callable[[Load, str], Message | None] | None = None
