"""A way of calling, from what some code declares and what its examples show."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from study.calling import kinds
from study.calling.kinds import VOID
from study.calling.signature import Parameter, Signature
from study.calling.ways import SITE_CLASS, Calling, ClassCalls, OneCall, RoundTrip
from study.errors import StudyError
from study.messages import msg

_KINDS_OF_VALUES = {bool: "bool", int: "int", float: "float", str: "string"}
# Each holds the values of those before it.
_NUMBERS = ("int", "long", "float")
_REFERENCE_TO = {node: reference for reference, node in kinds.REFERENCES.items()}


class SketchedRoutine(NamedTuple):
    """A kind is None where the code does not say."""

    name: str
    names: tuple[str, ...] = ()
    kinds: tuple[str | None, ...] = ()
    returns: str | None = VOID

    @classmethod
    def of(cls, signature: Signature) -> "SketchedRoutine":
        names = tuple(parameter.name for parameter in signature.passed)
        passed = tuple(parameter.kind for parameter in signature.passed)
        return cls(signature.name, names, passed, kinds.as_declared(signature.returns))


class Sketch(NamedTuple):
    constructor: SketchedRoutine
    methods: tuple[SketchedRoutine, ...]

    @classmethod
    def of(cls, calling: Calling) -> "Sketch":
        return cls(SketchedRoutine.of(calling.constructor), tuple(map(SketchedRoutine.of, calling.methods)))

    @classmethod
    def of_function(cls, name: str, names: tuple[str, ...] = ()) -> "Sketch":
        return cls(SketchedRoutine(SITE_CLASS), (SketchedRoutine(name, names, (None,) * len(names), None),))

    @property
    def function(self) -> SketchedRoutine:
        """Among `twoSum` and `twoSum2`, the site's is the shortest."""
        return min(self.methods, key=lambda method: len(method.name))

    def with_any_result(self) -> "Sketch":
        """Code that does not say what it returns is in a language whose driver does not ask."""
        methods = (method._replace(returns=method.returns or "int") for method in self.methods)
        return self._replace(methods=tuple(methods))

    @property
    def unknown_kinds(self) -> int:
        return sum([*method.kinds, method.returns].count(None) for method in self.methods)

    @property
    def is_round_trip(self) -> bool:
        names = [method.name.lower() for method in self.methods]
        return names in (["encode", "decode"], ["serialize", "deserialize"])

    @property
    def is_function(self) -> bool:
        return self.constructor.name == SITE_CLASS and not self.constructor.names and not self.is_round_trip


class Seen(NamedTuple):
    """The values in one call of a routine. A second result is an argument that was changed."""

    arguments: Sequence[Any]
    results: Sequence[Any]


def _leaves(value: Any, depth: int = 0) -> Iterator[tuple[int, str]]:
    """The depth and kind of each. An empty list says only how deep it is."""
    if isinstance(value, list):
        yield depth + 1, ""
        for item in value:
            yield from _leaves(item, depth + 1)
    elif value is not None:
        is_long = kinds.overflows("int", value)
        yield depth, "long" if is_long else _KINDS_OF_VALUES.get(type(value), "")


def _shown_kind(values: Sequence[Any]) -> str | None:
    leaves = {leaf for value in values for leaf in _leaves(value)}
    bases = {base for _, base in leaves if base}
    if bases <= set(_NUMBERS):
        bases = {max(bases, key=_NUMBERS.index, default="int")}
    if not leaves or len(bases) > 1:
        return None
    return kinds.array_of(bases.pop(), max(depth for depth, _ in leaves))


def _kind(declared: str | None, values: Sequence[Any]) -> str | None:
    """Examples may show that Python's `int` is a long, or that a node is one of an earlier argument."""
    shown = _shown_kind(values)
    if not declared or not shown:
        return declared or shown
    if declared in _REFERENCE_TO and not kinds.depth_of(shown):
        return _REFERENCE_TO[declared]
    is_wider = kinds.base_of(declared) == "int" and kinds.base_of(shown) in _NUMBERS
    return kinds.array_of(kinds.base_of(shown), kinds.depth_of(declared)) if is_wider else declared


def _known(kind: str | None, routine: SketchedRoutine, name: str) -> str:
    if not kind:
        raise StudyError(
            msg("cannot tell the type of {name} in {function}", name=name, function=routine.name),
            hint=msg('Paste an example, or give the types, as in --function "twoSum(int[], int) -> int[]".'),
        )
    return kind


def _parameters(routine: SketchedRoutine, seen: Sequence[Seen]) -> Iterator[Parameter]:
    for position, (name, declared) in enumerate(zip(routine.names, routine.kinds, strict=True)):
        values = [call.arguments[position] for call in seen if position < len(call.arguments)]
        yield Parameter(_known(_kind(declared, values), routine, name), name)
    # LeetCode shows where a cycle begins, and does not pass it.
    if routine.kinds == (kinds.LIST_NODE,) and any(len(call.arguments) == 2 for call in seen):
        yield Parameter(kinds.CYCLE, "pos")


def _signature(routine: SketchedRoutine, seen: Sequence[Seen]) -> Signature:
    results = [result for call in seen for result in call.results[:1]]
    returns = routine.returns if routine.returns == VOID else _kind(routine.returns, results)
    if not returns and results and not any(results):
        returns = VOID
    return Signature(routine.name, tuple(_parameters(routine, seen)), _known(returns, routine, "return"))


def _one_call(sketch: Sketch, seen: Sequence[Seen]) -> Calling:
    function = _signature(sketch.function, seen)
    pairs = [call.results for call in seen if len(call.results) == 2]
    if not pairs:
        return OneCall.of(function)
    is_length = all(isinstance(changed, list) and len(changed) == returned for returned, changed in pairs)
    return OneCall.of(replace(function, returns=kinds.LENGTH if is_length else function.returns, changes=0))


def _round_trip(sketch: Sketch, seen: Sequence[Seen]) -> Calling:
    encode, decode = sketch.methods
    there = _signature(
        encode._replace(returns=encode.returns or "string"), [Seen(call.arguments, ()) for call in seen]
    )
    back = decode._replace(kinds=(there.returns,), returns=there.kinds[0] if there.kinds else None)
    return RoundTrip(Signature(sketch.constructor.name), (there, _signature(back, ())))


def _calls_of(name: str, seen: Sequence[Seen]) -> Iterator[Seen]:
    for test in seen:
        match test:
            case Seen([list() as names, list() as arguments], [list() as results]):
                calls = zip(names, arguments, results, strict=False)
                yield from (Seen(given, [result]) for called, given, result in calls if called == name)


def _class_calls(sketch: Sketch, seen: Sequence[Seen]) -> Calling:
    routines = (sketch.constructor._replace(returns=VOID), *sketch.methods)
    constructor, *methods = (_signature(one, list(_calls_of(one.name, seen))) for one in routines)
    return ClassCalls(constructor, tuple(methods))


def calling_of(sketch: Sketch, seen: Sequence[Seen]) -> Calling:
    if sketch.is_round_trip:
        return _round_trip(sketch, seen)
    return _one_call(sketch, seen) if sketch.is_function else _class_calls(sketch, seen)
