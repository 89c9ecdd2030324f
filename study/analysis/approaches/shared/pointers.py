"""Variables that a loop moves through the data, one place at a time."""

from study.analysis.approaches.shared.tables import items_in
from study.analysis.approaches.signs import Clue
from study.analysis.program.loops import GRID_WALLS
from study.analysis.program.values import is_increment, is_step, variable_assignments
from study.messages import msg
from study.syntax.remembering import remembered
from study.syntax.tree import Assign, Field, Loop

# By variable, the assignment that moves it one place along.
Advances = dict[str, Assign]


@remembered
def advances_in(loop: Loop) -> Advances:
    """Of the variables that the loop moves in no other way, and so never sets back."""
    assigns = variable_assignments(loop)
    stepped = {step.target_name for step in assigns if is_increment(step)}
    changes = [assign for assign in assigns if not _catches_up(assign, stepped)]
    set_back = {change.target_name for change in changes if not (is_step(change) or follows_link(change))}
    return {change.target_name: change for change in changes if change.target_name not in set_back}


def _catches_up(assign: Assign, pointers: set[str]) -> bool:
    """As `right = left` does."""
    return {assign.target_name, assign.value.code} <= pointers


def has_four_walls(loop: Loop, advances: Advances) -> bool:
    """As `while top <= bottom and left <= right` has. It walks round a grid, and they are no pointers."""
    return len(advances.keys() & loop.head.names) >= GRID_WALLS


def follows_link(assign: Assign) -> bool:
    """As `node = node.next` does."""
    return isinstance(assign.value, Field) and assign.value.names == {assign.target_name}


def sequences_read_at(pointer: str, loop: Loop) -> set[str]:
    return {item.sequence for item in items_in(loop) if item.key.code == pointer}


def moves(assign: Assign) -> Clue:
    return Clue(assign, msg("moves {pointer}", pointer=assign.target.code))
