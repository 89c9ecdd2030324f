"""Loops that move a front end through the data, while another variable follows it."""

from collections.abc import Iterator
from typing import NamedTuple

from study.analysis.approaches.shared.pointers import (
    Advances,
    advances_in,
    has_four_walls,
    moves,
    sequences_read_at,
)
from study.analysis.approaches.signs import Clue, Sign, sign
from study.analysis.program import Program
from study.analysis.program.loops import loop_variables, runs_through_items
from study.analysis.program.values import is_increment, variable_assignments
from study.labels import Label
from study.messages import msg
from study.syntax.remembering import remembered
from study.syntax.tree import Assign, Index, Loop, While


class Chase(NamedTuple):
    loop: Loop
    fronts: set[str]
    # What moves the back end.
    step: Assign

    @property
    def back(self) -> str:
        return self.step.target_name

    @property
    def measures_width(self) -> bool:
        """As `end - start` does. Then the stretch between the ends matters, and not only the ends."""
        differences = [difference.operand_codes for difference in self.loop.operations("-")]
        return any([front, self.back] in differences for front in self.fronts)

    @property
    def is_along_one_sequence(self) -> bool:
        """As with `items[start]` and `items[end]`."""
        behind = sequences_read_at(self.back, self.loop)
        return any(sequences_read_at(front, self.loop) & behind for front in self.fronts)

    def sign(self, label: Label) -> Sign:
        return sign(label, Clue(self.loop, msg("moves the front end")), moves(self.step))


@remembered
def chases(program: Program) -> list[Chase]:
    return [chase for loop in program.loops for chase in _chases_in(loop)]


def _chases_in(loop: Loop) -> Iterator[Chase]:
    advances = advances_in(loop)
    if has_four_walls(loop, advances):
        return
    fronts = _front_ends(loop, advances)
    for step in _back_steps(loop):
        chase = Chase(loop, fronts - {step.target_name}, step)
        if chase.fronts and _follows(chase, advances) and not _is_queue_cursor(step):
            yield chase


def _front_ends(loop: Loop, advances: Advances) -> set[str]:
    tested = advances.keys() & loop.head.names if loop.head.names else set(advances)
    return tested | loop.variables.names if _counts_positions(loop) else tested


def _counts_positions(loop: Loop) -> bool:
    """As `for i in range(n)` and `for i, item in enumerate(items)` do."""
    return not runs_through_items(loop) or bool(loop.head.library_calls({"enumerate"}))


def _back_steps(loop: Loop) -> list[Assign]:
    """The assignments that may move a back end."""
    counted = loop_variables(loop.find(Loop))
    return [step for step in variable_assignments(loop.body) if step.target_name not in counted]


def _is_queue_cursor(step: Assign) -> bool:
    """As in `while (front < back) visit(queue[front++])`."""
    is_bounded = any(step.target_name in loop.head.names for loop in step.around(While))
    return isinstance(step.parent, Index) and is_bounded


def _follows(chase: Chase, advances: Advances) -> bool:
    if chase.back not in advances:
        return _jumps_ahead(chase.step) and chase.measures_width
    ends = advances.keys() & {chase.back, *chase.fronts}
    go_forward = all(is_increment(advances[end]) for end in ends)
    return go_forward and (chase.measures_width or chase.is_along_one_sequence)


def _jumps_ahead(step: Assign) -> bool:
    """As `if letter in last: start = last[letter] + 1` does."""
    return bool(step.value.operations("+") and step.guards)
