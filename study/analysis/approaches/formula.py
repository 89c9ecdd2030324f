"""A formula: the answer is computed, and no loop, recursion or library pass depends on the input.

For example:

    print("SK" if n % 2 else "CY")
"""

from collections.abc import Iterator

from study.analysis.approaches.shared.bests import keeps_best
from study.analysis.approaches.signs import Clue, Sign, sign
from study.analysis.program import Program, library
from study.analysis.program.bulk import bulk_work
from study.analysis.program.input_output import prints, reads_input
from study.analysis.program.loops import carries_a_value
from study.labels import Label
from study.messages import msg
from study.syntax.tree import Assign, Field, If, Index, LibraryCall, Loop, Operation

# One of these says more about the formula than a sum or a comparison does.
_TELLING = ("%", "&", "**", "<<", "/", "*")
# Alone, these only add up or tell the input's end.
_TRIVIAL = ("+", "==", "!=", "&&", "||")
_WITH_NO_LOOP = msg("answers from {code}, with no loop")
_FOR_EACH_CASE = msg("answers from {code}, in a few steps for each input")
_NULLS = ("undefined", "null", "nullptr", "None")


def direct_answer(program: Program) -> Iterator[Sign]:
    if not _takes_constant_time(program):
        return
    computations = [operation for operation in program.find(Operation) if _computes(operation)]
    if all(operation.operator in _TRIVIAL for operation in computations):
        return
    telling = [operation for operation in computations if operation.operator in _TELLING]
    shown, *_ = telling or computations
    text = _FOR_EACH_CASE if program.loops else _WITH_NO_LOOP
    # A loop of a few turns may be the whole of a small process.
    has_own_loop = any(not reads_input(loop) and not prints(loop) for loop in program.loops)
    yield sign(Label.FORMULA, Clue(shown, text.filled(code=shown.code))).weakened_if(has_own_loop)


def _takes_constant_time(program: Program) -> bool:
    return not (
        program.recursions
        or program.working_loops
        or any(map(_searches, program.loops))
        or _has_unknown_call(program)
        or bulk_work(program)
    )


def _searches(loop: Loop) -> bool:
    """Even a loop of a few turns may add up, look for the largest item, or print a table."""
    has_best = any(keeps_best(assign, loop) for assign in loop.find(Assign))
    return has_best or carries_a_value(loop) or _works_without_input(loop)


def _works_without_input(loop: Loop) -> bool:
    """As `for i in range(1, 10): print(n * i)` does. With input, each turn would be a test case."""
    return not reads_input(loop) and bool(loop.body.find(If) or loop.body.operations("*"))


def _has_unknown_call(program: Program) -> bool:
    # As in `input = sys.stdin.readline`.
    aliases = {assign.target_name for assign in program.find(Assign) if isinstance(assign.value, Field)}
    quick = library.CONSTANT_TIME | library.BEST | aliases
    named_calls = [call for call in program.find(LibraryCall) if call.name]
    return any(call.name not in quick and not _is_set_up(call) for call in named_calls)


def _is_set_up(call: LibraryCall) -> bool:
    """A variable's first value that depends on nothing, or the input being gathered into a list."""
    is_assigned = isinstance(call.parent, Assign) and call.parent.value is call
    return (is_assigned and not call.names) or (call.name == "list" and reads_input(call))


def _computes(operation: Operation) -> bool:
    """Whether it works on the data, towards the answer."""
    if len(operation.operands) <= 1 or not operation.identifiers:
        return False
    return not any(test(operation) for test in (_is_boilerplate, _is_offset, _runs_a_loop, _uses_stream))


def _is_boilerplate(operation: Operation) -> bool:
    """As `__name__ == "__main__"` and `line != null` are."""
    return operation.left.code in ("__name__", "process.platform") or operation.right.code in _NULLS


def _is_offset(operation: Operation) -> bool:
    """As in `lines[i + 1]`."""
    return operation.operator in ("+", "-") and bool(operation.around(Index))


def _runs_a_loop(operation: Operation) -> bool:
    """As the `i < n` and `i++` of a `for` do."""
    loop = operation.innermost_loop
    return loop is not None and operation not in loop.body.nodes


def _uses_stream(operation: Operation) -> bool:
    reads = operation.left.code == "cin" or (operation.operator == ">>" and "cin" in operation.names)
    return reads or "cout" in operation.names
