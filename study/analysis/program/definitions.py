"""The functions and classes that a program defines, and which of them a name stands for."""

from collections.abc import Hashable

from study.analysis.program import library
from study.syntax.tree import Call, Class, Definition, Function, Named, Node, OwnCall, Searchable


class Definitions:
    def __init__(self, code: Searchable, *, redefinable: bool) -> None:
        self.by_name: dict[str, list[Definition]] = {}
        for definition in _standing(code, redefinable=redefinable):
            self.by_name.setdefault(definition.name, []).append(definition)
        self._called: dict[Node, list[Definition]] = {}

    @property
    def functions(self) -> list[Function]:
        return [node for same in self.by_name.values() for node in same if isinstance(node, Function)]

    def resolve(self, use: Named) -> list[Definition]:
        """What a name may stand for: by preference, what fits the arguments and is defined near the use."""
        candidates = self.by_name.get(use.name, [])
        if len(candidates) <= 1:
            return candidates
        fitting = [definition for definition in candidates if _fits(definition, use)] or candidates
        scopes = _scopes_seen_from(use)
        return [definition for definition in fitting if scopes.intersection(_owners(definition))] or fitting

    def called_from(self, scope: Node) -> list[Definition]:
        """Directly or through others, and not the scope itself."""
        if scope not in self._called:
            found: list[Definition] = []
            waiting = [scope]
            for caller in waiting:
                for called in self._called_directly(caller):
                    if called not in waiting:
                        found.append(called)
                        waiting.append(called)
            self._called[scope] = found
        return self._called[scope]

    def _called_directly(self, scope: Node) -> list[Definition]:
        return [called for call in scope.find(OwnCall) for called in self.resolve(call)]

    def recursive_calls(self, function: Function) -> list[OwnCall]:
        return [call for call in function.find(OwnCall) if self._leads_to(call, function)]

    def _leads_to(self, call: OwnCall, function: Function) -> bool:
        return any(
            called is function or function in self.called_from(called) for called in self.resolve(call)
        )


def _owners(definition: Node) -> list[Definition]:
    return [*definition.around(Class), *definition.around(Function)]


def _fits(definition: Definition, use: Named) -> bool:
    given = len(use.arguments) if isinstance(use, Call) else 0
    return isinstance(definition, Function) and len(definition.parameters.items) == given


def _scopes_seen_from(use: Node) -> set[Definition]:
    """The function that it is in, and the function or class that holds that one."""
    functions = use.around(Function)
    if not functions:
        return set()
    *_, outermost = functions
    return {*functions, *_owners(outermost)}


def _standing(code: Searchable, *, redefinable: bool) -> list[Definition]:
    """Without those that a later one replaces, and without the methods of a class that is replaced."""
    latest = {
        _identity(definition, redefinable=redefinable): definition
        for definition in code.find(Definition)
        if definition.name
    }
    standing = set(latest.values())
    return [definition for definition in latest.values() if standing.issuperset(definition.around(Class))]


def _identity(definition: Definition, *, redefinable: bool) -> Hashable:
    """Equal for two definitions if the second replaces the first. A second class of one name always does."""
    place = tuple(owner.name for owner in _owners(definition))
    if isinstance(definition, Function) and not redefinable:
        return place, definition.name, len(definition.parameters.items)
    return place, definition.name


def tell_own_calls(code: Searchable, definitions: Definitions) -> None:
    """Lowering takes every call for the library's."""
    for call in code.library_calls(definitions.by_name):
        if not _is_library_method(call):
            call.turn_out_own()


def _is_library_method(call: Call) -> bool:
    return call.has_receiver and call.name in library.METHODS
