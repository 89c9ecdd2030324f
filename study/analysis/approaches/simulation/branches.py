"""Loops whose branches spell out the problem's commands or rules."""

from collections import defaultdict
from collections.abc import Iterator

from study.analysis.approaches.signs import Clue, Sign, hint
from study.analysis.program import Program, library
from study.analysis.program.loops import counters, position_counters
from study.analysis.program.nesting import is_over_cases
from study.analysis.program.values import is_increment, is_step, reads_own_target, variable_assignments
from study.labels import Label
from study.messages import msg
from study.syntax.tree import (
    Assign,
    Call,
    Constant,
    Exit,
    If,
    LibraryCall,
    Loop,
    Node,
    Nothing,
    Operation,
    OwnCall,
    Searchable,
    Selection,
)

# The arms of a `switch` have no condition, and so all count as testing this.
_SWITCHED = ""
# Two arms with no condition are more often a `try` and its `catch`.
_FEWEST_ARMS = 3


def commands(program: Program) -> Iterator[Sign]:
    """A loop tells one value's cases apart, as `if move == "U"`, and each case changes something."""
    for loop in program.loops:
        counted = position_counters([*loop.around(Loop), *loop.find(Loop)])
        for subject, cases in _cases_by_subject(program.reach(loop.body)).items():
            if subject not in counted and _are_commands(subject, cases):
                first, *_ = cases
                yield hint(Label.SIMULATION, Clue(first, msg("carries out each command by its kind")))


def _cases_by_subject(turn: Searchable) -> dict[str, list[If]]:
    cases = defaultdict(list)
    for branch in turn.find(If):
        subject = _subject_of(branch)
        if subject is not None and _changes_state(branch.then):
            cases[subject].append(branch)
    return cases


def _subject_of(branch: If) -> str | None:
    """The `move` of `if move == "U"`. A test for a blank only skips it, and has none."""
    match branch.condition:
        case Nothing():
            return _SWITCHED
        case Operation(operator="==", operands=(subject, Constant() as kind)) if kind.text.strip("'\" "):
            return subject.code
        case LibraryCall(name="equals", arguments=(Constant(),)) as test:
            return test.receiver.code
    return None


def _changes_state(code: Node) -> bool:
    return bool(code.find(Assign) or code.find(OwnCall) or code.library_calls(library.ADD | library.REMOVE))


def _are_commands(subject: str, cases: list[If]) -> bool:
    match cases:
        case [only]:
            return _is_either_or(only)
    is_attempt = subject == _SWITCHED and len(cases) < _FEWEST_ARMS
    return not is_attempt and not _only_count(cases)


def _is_either_or(branch: If) -> bool:
    """As `if command == "add": total += x`, `else: total -= x` is. Both sides change one thing."""
    tests_word = any(constant.is_string for constant in branch.condition.find(Constant))
    return tests_word and bool(_changed_by(branch.then) & _changed_by(branch.otherwise))


def _changed_by(code: Node) -> set[str]:
    """By more than counting."""
    return {assign.target.code for assign in code.find(Assign) if not is_step(assign)}


def _only_count(cases: list[If]) -> bool:
    """As `if letter == "a": vowels += 1` does."""
    actions = Selection.of(case.then for case in cases)
    return all(map(is_increment, actions.find(Assign))) and not actions.find(Call)


def rule_by_rule(program: Program) -> Iterator[Sign]:
    """A loop keeps a state of several variables, and its conditions both read and change that."""
    for loop in program.working_loops:
        match _rules_of(loop):
            case [first, *others] if not all(map(_only_leaves, others)) and not is_over_cases(program, loop):
                text = msg("applies a rule where {condition}", condition=first.condition.code)
                yield hint(Label.SIMULATION, Clue(first, text))


def _rules_of(loop: Loop) -> list[If]:
    """The branches that test its state, if that is more than one variable."""
    carried = {assign.target_name for assign in variable_assignments(loop.body) if reads_own_target(assign)}
    state = carried - counters(loop.find(Loop))
    return (
        [branch for branch in loop.body.find(If) if branch.condition.names & state] if len(state) > 1 else []
    )


def _only_leaves(branch: If) -> bool:
    return bool(branch.then.find(Exit)) and not branch.then.find(Assign)
