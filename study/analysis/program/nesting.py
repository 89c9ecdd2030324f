"""How often a piece of code is repeated, as far as the program's structure tells."""

from study.analysis.program import Program, Recursion
from study.analysis.program.input_output import reads_input
from study.syntax.remembering import remembered
from study.syntax.tree import Function, Loop, Node


def repeaters(program: Program, node: Node) -> list[Loop | Recursion]:
    """The longest chain of loops and recursions around it, through calls, from the inside outwards.

    A loop that reads the next test case repeats everything alike, and is left out.
    """
    chains = _known_chains(program)
    if node not in chains:
        chains[node] = _Chains(program).around(node)
    return chains[node]


@remembered
def _known_chains(program: Program) -> dict[Node, list[Loop | Recursion]]:
    return {}


def depth(program: Program, node: Node) -> int:
    """A recursion that branches counts as two loops."""
    chain = repeaters(program, node)
    return len(chain) + sum(isinstance(link, Recursion) and link.branches for link in chain)


def is_over_cases(program: Program, loop: Loop) -> bool:
    """Whether each turn reads a whole input: it reads, and further loops go on to read or to work."""
    turn = program.reach(loop.body)
    return reads_input(turn) and any(reads_input(inner) or _is_shallow(inner) for inner in turn.find(Loop))


def _is_shallow(loop: Loop) -> bool:
    """Whether at most one loop of its function is around it."""
    return len(loop.around(Loop)) <= 1


@remembered
def _repeating_loops(program: Program) -> set[Loop]:
    return {loop for loop in program.working_loops if not is_over_cases(program, loop)}


class _Chains:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._of_function: dict[Function, list[Loop | Recursion]] = {}

    def around(self, node: Node) -> list[Loop | Recursion]:
        loops = [node, *node.around(Loop)] if isinstance(node, Loop) else node.around(Loop)
        function = next((function for function in node.around(Function) if function.name), None)
        further = self._around_calls(function) if function else []
        return [*filter(self._repeats_work, loops), *further]

    def _repeats_work(self, loop: Loop) -> bool:
        return loop in _repeating_loops(self._program)

    def _around_calls(self, function: Function) -> list[Loop | Recursion]:
        if function not in self._of_function:
            # Until it is known, which ends the search in a recursion.
            self._of_function[function] = []
            self._of_function[function] = self._longest_chain_to(function)
        return self._of_function[function]

    def _longest_chain_to(self, function: Function) -> list[Loop | Recursion]:
        own = [recursion for recursion in self._program.recursions if recursion.function is function]
        inner_calls = [call for recursion in own for call in recursion.calls]
        outer_calls = [call for call in self._program.callers.get(function, []) if call not in inner_calls]
        chains = [self.around(call) for call in outer_calls]
        return [*own, *max(chains, key=len, default=[])]
