"""What a rule gives when it sees its pattern."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from study.labels import LABELS, Label, Strength
from study.messages import Message
from study.model import Evidence
from study.syntax.tree import Node

# In characters, so that a sentence fits on one line of a terminal, and an expression inside a sentence.
_LONGEST_QUOTE = 100
_LONGEST_EXPRESSION = 60


class Clue(NamedTuple):
    """A place in the program, and what happens there."""

    node: Node
    text: Message

    def evidence(self) -> Evidence:
        return Evidence(
            self.node.line, self.text.edit_quotes(_shortened), self.node.code[:_LONGEST_EXPRESSION]
        )


@dataclass(frozen=True)
class Sign:
    label: Label
    clues: tuple[Clue, ...]
    strength: Strength

    @property
    def is_worth_naming(self) -> bool:
        """Beside another idea. Every program plays something out, so that never is."""
        return self.strength > Strength.HINT and self.label is not Label.SIMULATION

    def with_strength(self, strength: Strength) -> "Sign":
        """For a pattern that says more, or less, than its label's patterns usually do."""
        return replace(self, strength=strength)

    def weakened_if(self, is_doubtful: bool) -> "Sign":
        """To a hint."""
        return self.with_strength(Strength.HINT) if is_doubtful else self

    def evidence(self) -> tuple[Evidence, ...]:
        """The first clue of each line, from the top down."""
        by_line: dict[int, Clue] = {}
        for clue in self.clues:
            by_line.setdefault(clue.node.line, clue)
        return tuple(by_line[line].evidence() for line in sorted(by_line))


def sign(label: Label, *clues: Clue) -> Sign:
    return Sign(label, clues, LABELS[label].strength)


def hint(label: Label, *clues: Clue) -> Sign:
    """For a pattern that many programs show in passing."""
    return Sign(label, clues, Strength.HINT)


def _shortened(code: str) -> str:
    return code if len(code) <= _LONGEST_QUOTE else f"{code[:_LONGEST_QUOTE]}…"
