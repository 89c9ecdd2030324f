"""Which parts of a program can run, so that dead code changes no answer."""

from collections.abc import Iterator, Sequence

from study.analysis.program import library
from study.analysis.program.definitions import Definitions
from study.analysis.program.input_output import prints, reads_input
from study.syntax.tree import (
    Assign,
    Block,
    Call,
    Class,
    Definition,
    Function,
    Loop,
    Name,
    Named,
    Node,
    OwnCall,
)


def live_units(root: Node, definitions: Definitions, entry: str | None) -> list[Node]:
    """The top-level code, and each function and class that running the program can come to."""
    top = Block(root.line, (root,)) if root.is_definition else root
    units = [top, *_entry_points(top, definitions, entry)]
    for unit in units:
        for needed in (*_used_by(unit, definitions), *_implied_methods(unit, units), *unit.around(Class)):
            if needed not in units:
                units.append(needed)
    return units


def _entry_points(top: Node, definitions: Definitions, entry: str | None) -> Sequence[Definition]:
    for name in _entry_names(definitions, entry):
        found = definitions.by_name.get(name, [])
        # An IDE's `main` may be left empty beside the function that a judge calls.
        if found and (name != "main" or _does_something(found)):
            return found
    if prints(top) and reads_input(top):
        return []
    return _guessed_entry_points(top, definitions)


def _does_something(units: Sequence[Node]) -> bool:
    return any(prints(unit) or unit.find(OwnCall) or unit.find(Loop) for unit in units)


def _entry_names(definitions: Definitions, entry: str | None) -> list[str]:
    if not entry:
        return ["main"]
    # Members keep several tries in one file, as `twoSum1` and `twoSum2`.
    variants = [name for name in definitions.by_name if name.startswith(entry)]
    return [entry, *variants, "main"]


def _guessed_entry_points(top: Node, definitions: Definitions) -> list[Function]:
    uncalled = _uncalled_functions(definitions)
    if solutions := [function for function in uncalled if function.name == "solution"]:
        return solutions
    used = list(_used_by(top, definitions))
    runs_by_itself = bool(used) and (prints(top) or any(map(prints, used)))
    return [] if runs_by_itself else uncalled


def _uncalled_functions(definitions: Definitions) -> list[Function]:
    """The outermost functions that no other function uses."""
    functions = definitions.functions
    used: set[Definition] = set()
    for function in functions:
        used |= set(_used_by(function, definitions)) - {function}
    return [function for function in functions if function not in used and not function.around(Function)]


def _used_by(scope: Node, definitions: Definitions) -> Iterator[Definition]:
    uses = [node for node in scope.find(Named) if node.name in definitions.by_name]
    variables = {assign.target_name for assign in scope.find(Assign)}
    if isinstance(scope, Function):
        variables |= scope.parameters.names
    for node in uses:
        if isinstance(node, OwnCall) or _may_pass_function(node, variables):
            yield from definitions.resolve(node)


def _may_pass_function(node: Named, variables: set[str]) -> bool:
    """As `compare` does in `sort(items, compare)`, unless a variable has that name."""
    return isinstance(node, Name) and isinstance(node.parent, Call) and node.name not in variables


def _implied_methods(unit: Node, units: list[Node]) -> list[Definition]:
    """Those of a class that is used which no call is seen to reach, since they pass for the library's.

    If none is called by name, the library may call any. A class that reads the input is left out.
    """
    if not isinstance(unit, Class):
        return []
    methods = [definition for definition in unit.with_definitions().find(Definition) if definition.name]
    if any(method.name in library.READ and reads_input(method) for method in methods):
        return []
    if _has_method_among(unit, units):
        return [method for method in methods if method.name in library.ADD | library.LOOK_UP]
    return methods


def _has_method_among(owner: Class, units: list[Node]) -> bool:
    return any(isinstance(unit, Function) and owner in unit.around(Class) for unit in units)
