"""The live part of a program, and the facts about it that rules and measurements share."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from study.analysis.program.containers import Containers
from study.analysis.program.definitions import Definitions, tell_own_calls
from study.analysis.program.liveness import live_units
from study.analysis.program.loops import is_plumbing
from study.languages.registry import support_for
from study.syntax.lowering import lower
from study.syntax.remembering import remembered_property
from study.syntax.tree import Definition, Function, Loop, Name, Node, OwnCall, Searchable, Selection

# In characters. A longer file is generated or holds a table of answers, and is slow to read.
_SIZE_LIMIT = 100_000


class Recursion(NamedTuple):
    function: Function
    # Those in it that lead back to it, directly or through other functions. Never empty.
    calls: tuple[OwnCall, ...]

    @property
    def line(self) -> int:
        return self.function.line

    @property
    def first_call(self) -> OwnCall:
        return next(iter(self.calls))

    @property
    def has_several_calls(self) -> bool:
        return len(self.calls) > 1

    @property
    def branches(self) -> bool:
        return self.has_several_calls or any(call.around(Loop) for call in self.calls)


class Program(Searchable):
    """Its `nodes` are those of the code that can run."""

    def __init__(self, root: Node, entry: str | None = None, *, redefinable: bool = False) -> None:
        """`entry` is the function that a judge calls. Where `redefinable`, a name's last definition wins."""
        everything = root.with_definitions()
        self._definitions = Definitions(everything, redefinable=redefinable)
        tell_own_calls(everything, self._definitions)
        units = live_units(root, self._definitions, entry)
        self.functions = [unit for unit in units if isinstance(unit, Function)]
        self.nodes = Selection.of(units).nodes
        self.facts = {}
        self._reaches: dict[Node, Searchable] = {}

    def reach(self, scope: Node) -> Searchable:
        """The nodes of a scope and of every function that it calls."""
        if scope not in self._reaches:
            called = self._definitions.called_from(scope)
            self._reaches[scope] = Selection.of([scope, *called]) if called else scope
        return self._reaches[scope]

    @remembered_property
    def recursions(self) -> list[Recursion]:
        found = []
        for function in self.functions:
            if calls := self._definitions.recursive_calls(function):
                found.append(Recursion(function, tuple(calls)))
        return found

    def uses_of(self, variable: str) -> list[Name]:
        return [name for name in self.find(Name) if name.name == variable]

    def is_in_recursion(self, node: Node) -> bool:
        functions = node.around(Function)
        return any(recursion.function in functions for recursion in self.recursions)

    @remembered_property
    def callers(self) -> dict[Definition, list[OwnCall]]:
        """By function, the calls of it."""
        found = defaultdict(list)
        for call in self.find(OwnCall):
            for called in self._definitions.resolve(call):
                found[called].append(call)
        return dict(found)

    @remembered_property
    def containers(self) -> Containers:
        return Containers(self, self._definitions)

    @remembered_property
    def loops(self) -> Sequence[Loop]:
        return self.find(Loop)

    @remembered_property
    def working_loops(self) -> list[Loop]:
        """Without the loops that only read input or print, or that run a few fixed times."""
        return [loop for loop in self.loops if not is_plumbing(loop)]


def read_program(code: str, language: str, entry: str | None = None) -> Program | None:
    """None for a language with no grammar, and for text too long, deep or broken to read."""
    support = support_for(language)
    if len(code) > _SIZE_LIMIT or not (syntax := support.tree_for_analysis(code)):
        return None
    try:
        return Program(lower(syntax), entry, redefinable=support.redefines_names)
    except (RecursionError, ValueError):
        return None
