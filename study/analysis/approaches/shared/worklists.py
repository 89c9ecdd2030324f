"""Loops that take work from a container and put more work into it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from study.analysis.approaches.signs import Clue, Sign, sign
from study.analysis.program import Program, library
from study.analysis.program.containers import Move, Way
from study.analysis.program.values import is_decrement, is_increment, links, sources
from study.labels import Label
from study.messages import msg
from study.syntax.remembering import remembered
from study.syntax.tree import Assign, For, Index, List, Loop, Name, Selection, While, name_of

_TAKES = {
    Way.FRONT: msg("takes from the front of {container}"),
    Way.BACK: msg("takes from the back of {container}"),
    Way.BEST: msg("takes the best of {container}"),
}


@dataclass(frozen=True)
class Worklist:
    loop: Loop
    taking: Move
    first_push: Move
    # Without those that put back what was just taken, which only turns a queue round.
    new_work: list[Move]

    @cached_property
    def pushed(self) -> Selection:
        """Whatever the new work is computed from."""
        arguments = [argument for push in self.new_work for argument in push.arguments]
        return Selection.of(sources(argument, self.loop) for argument in arguments)

    @property
    def pushes_neighbours(self) -> bool:
        """Whether a further loop adds the new work. A `while` that only drains another queue does not."""
        loops = [push.node.innermost_loop for push in self.new_work]
        has_further_loop = any(loop is not self.loop and not _drains(loop) for loop in loops)
        return has_further_loop or any(map(_adds_many, self.new_work))

    @property
    def pushes_children(self) -> bool:
        """As with `node.left` and `node.right`."""
        return len(links(self.pushed)) > 1

    def sign(self, label: Label, *clues: Clue) -> Sign:
        container = self.taking.container
        takes = Clue(self.taking.node, _TAKES[self.taking.way].filled(container=container))
        adds = Clue(self.first_push.node, msg("adds more to {container}", container=container))
        return sign(label, takes, *clues, adds)


def _drains(loop: Loop | None) -> bool:
    return isinstance(loop, While) and bool(loop.library_calls(library.POP)) and not loop.body.find(For)


def _adds_many(push: Move) -> bool:
    """As `todo.extend(graph[place])` does, and `todo.extend([place])` does not."""
    is_written_out = all(isinstance(added, List) for added in push.arguments)
    return name_of(push.node) in ("extend", "addAll") and not is_written_out


@remembered
def worklists(program: Program) -> list[Worklist]:
    return [worklist for loop in program.loops if (worklist := _worklist(program, loop))]


def _worklist(program: Program, loop: Loop) -> Worklist | None:
    moves = program.containers.moves(program.reach(loop))
    removals = [move for move in moves if not move.is_push]
    for taking in _takings(program, loop, removals):
        if pushes := _pushes_on(taking.container, [*moves, *_writes_at_cursor(loop)]):
            first_push, *_ = pushes
            new_work = [push for push in pushes if not _puts_back(push, removals)]
            return Worklist(loop, taking, first_push, new_work)
    return None


def _pushes_on(container: str, moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.is_push and move.container == container]


def _puts_back(push: Move, removals: list[Move]) -> bool:
    return push.node.contains_any(removal.node for removal in removals)


def _takings(program: Program, loop: Loop, removals: list[Move]) -> Iterator[Move]:
    """From the containers that keep the loop going."""
    for removal in removals:
        if loop.head.mentions(removal.container) or _is_served_and_refilled(program, loop, removal):
            yield removal
    # A list can serve as a queue without anything being removed from it.
    if isinstance(loop, For) and isinstance(loop.head, Name) and not program.is_in_recursion(loop):
        yield Move(loop, loop.head.name, Way.FRONT)
    yield from _reads_at_cursor(loop)


def _is_served_and_refilled(program: Program, loop: Loop, removal: Move) -> bool:
    """As the queue is in a `while True` that takes from its front, and pushes on it in a `for`."""
    if not isinstance(loop, While) or removal.way is not Way.FRONT or removal.node.innermost_loop is not loop:
        return False
    inner_moves = program.containers.moves(Selection.of(loop.body.find(For)))
    return bool(_pushes_on(removal.container, inner_moves))


def _reads_at_cursor(loop: Loop) -> Iterator[Move]:
    """As in `while (at < todo.length) visit(todo[at++])`, or with `while (at < end)`."""
    if not _cursors(loop):
        return
    filled = {push.container for push in _writes_at_cursor(loop)}
    tables = loop.head.names | filled
    for cell in loop.body.find(Index):
        is_written = isinstance(cell.parent, Assign) and cell.parent.target is cell
        if cell.base in tables and cell.position.names & _cursors(loop) and not is_written:
            is_top = cell.position.names & _tops(loop)
            yield Move(cell, cell.base, Way.BACK if is_top else Way.FRONT)


def _writes_at_cursor(loop: Loop) -> Iterator[Move]:
    """As in `todo[end++] = place`, in a further loop."""
    cursors = _cursors(loop)
    if len(cursors) <= 1 and not _tops(loop):
        return
    for assign in loop.body.find(Assign):
        inner, cell = assign.innermost_loop, assign.target
        if not inner or inner is loop or not isinstance(cell, Index) or cell.position.find(Index):
            continue
        stepped = {step.target.code for step in inner.find(Assign) if is_increment(step)}
        if cell.position.names & cursors & stepped:
            yield Move(assign, cell.base, Way.PUSH, (assign.value,))


@remembered
def _cursors(loop: Loop) -> set[str]:
    return {step.target.code for step in loop.find(Assign) if is_increment(step)} & loop.head.names


@remembered
def _tops(loop: Loop) -> set[str]:
    """Cursors that also step back at each turn, as in `while (top > 0) visit(todo[--top])`."""
    own = [step for step in loop.body.find(Assign) if step.innermost_loop is loop]
    return {step.target.code for step in own if is_decrement(step)} & _cursors(loop)
