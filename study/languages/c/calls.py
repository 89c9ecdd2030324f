"""A `main` that calls C functions, in which each array travels with its lengths.

LeetCode writes `int* f(int** grid, int gridSize, int* gridColSize, int* returnSize)`. Programmers writes
`int* f(int** grid, size_t grid_rows, size_t grid_cols)`, and reads as many items as the answer has. Members
rename these, so they are known by their places and types.
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from study.calling import kinds
from study.languages.c.outline import all_parameters
from study.languages.c.types import SPELLING
from study.languages.target import Routine, Target
from study.languages.toolchain import MissingToolchain
from study.messages import msg
from study.syntax.declarations import DeclaredParameter

_DEEPEST = 2


class _Value(NamedTuple):
    """A variable of the generated code."""

    name: str
    kind: str

    @classmethod
    def of(cls, name: str, kind: str, written: str) -> "_Value":
        """Its items are as wide as the member declared them, and an interval is a struct only if so."""
        declared = SPELLING.kind_of(written) or kind
        base, own_base = kinds.base_of(kind), kinds.base_of(declared)
        if base == kinds.INTERVAL and "Interval" not in written:
            kind = kinds.array_of("int", kinds.depth_of(kind) + 1)
        elif base in kinds.INTEGERS and own_base in kinds.INTEGERS:
            kind = kinds.array_of(own_base, kinds.depth_of(kind))
        elif base == "string" and kinds.array_of(declared) == kind:
            kind = kinds.array_of("char", kinds.depth_of(kind))
        if kinds.depth_of(kind) > _DEEPEST:
            raise MissingToolchain(
                msg("{language} has no way to pass a {type} here.", language="C", type=kind)
            )
        return cls(name, kind)

    @property
    def depth(self) -> int:
        return kinds.depth_of(self.kind)

    @property
    def variable(self) -> str:
        if self.depth or self.kind in kinds.NODES:
            return f"void* {self.name}"
        spelt = "struct Interval" if self.kind == kinds.INTERVAL else SPELLING.of(self.kind)
        return f"{spelt} {self.name}"

    @property
    def _type(self) -> str:
        return f"((const study_type*)&study_{kinds.base_of(self.kind)})"

    def with_lengths(self) -> str:
        """Reads them from the next line of input."""
        json = f"{self.name}_json"
        return (
            f"study_json {json} = study_read(); int {self.name}_count = {json}.count; "
            f"int* {self.name}_lengths = study_row_lengths({json});"
        )

    def read(self) -> str:
        if self.depth:
            making = f"{self.variable} = study_array({self._type}, {self.depth}, {self.name}_json);"
        else:
            making = f"{self.variable}; {self._type}->make({self._type}, {self.name}_json, &{self.name});"
        return f"{self.with_lengths()} {making}"

    def reply(self) -> str:
        if self.depth:
            lengths = f"{self.name}_count, {self.name}_lengths"
            writing = f"study_write_array({self._type}, {self.depth}, {self.name}, {lengths});"
        else:
            writing = f"{self._type}->write({self._type}, &{self.name});"
        return f"{writing} fputc('\\n', study_out);"


class Call:
    def __init__(self, routine: Routine, *, takes_object: bool) -> None:
        self._routine = routine
        declared = routine.declared
        self._waiting = deque(all_parameters(declared.node) if declared else ())
        self._arguments = (
            [self._take("study_object")] if takes_object and self._has_spare(routine.takes) else []
        )
        self._values = [self._pass(position) for position in range(len(routine.takes))]
        self._result = _Value.of("study_result", routine.gives, declared.returns if declared else "")
        self.needs_answer_lengths = self._result.depth > 0 and not self._waiting
        self._arguments += ["&study_result_count", "&study_result_lengths"][: len(self._waiting)]

    def _has_spare(self, kinds_to_come: list[str]) -> bool:
        return len(self._waiting) > len(kinds_to_come)

    def _take(self, argument: str) -> str:
        self._waiting.popleft()
        return argument

    def _pass(self, position: int) -> _Value:
        kind, *to_come = self._routine.takes[position:]
        parameter = self._waiting.popleft() if self._waiting else DeclaredParameter("")
        value = _Value.of(f"study_{position}", kind, parameter.type)
        self._arguments.append(value.name)
        if value.depth and self._has_spare(to_come):
            self._arguments.append(self._take(f"{value.name}_count"))
        if value.depth > 1 and self._has_spare(to_come):
            is_one_for_all_rows = SPELLING.kind_of(self._waiting[0].type) in kinds.INTEGERS
            self._arguments.append(
                self._take(f"{value.name}_lengths" + ("[0]" if is_one_for_all_rows else ""))
            )
        return value

    def statements(self, callee: str) -> Iterator[str]:
        yield from (value.read() for value in self._values)
        if self.needs_answer_lengths:
            yield self._result.with_lengths()
        else:
            yield "int study_result_count = 0; int* study_result_lengths = NULL;"
        call = f"{callee}({', '.join(self._arguments)})" if callee else ""
        if self._routine.signature.is_void:
            yield f'{call}; fputs("null\\n", study_out);'
        else:
            cast = "(void*)" if self._result.depth or self._result.kind == "string" else ""
            yield f"{self._result.variable} = {cast}{call}; {self._result.reply()}"
        if self._routine.changes is not None:
            yield self._values[self._routine.changes].reply()


def calls_of(target: Target) -> list[Call]:
    methods = [Call(method, takes_object=bool(target.owners)) for method in target.methods]
    return [Call(target.constructor, takes_object=False), *methods]


def main(target: Target, calls: list[Call]) -> str:
    constructor = f"study_object = {target.constructor.name}" if target.constructor.declared else ""
    callees = [constructor, *(method.name for method in target.methods)]
    cases = "".join(
        f"if (study_routine == {number}) {{ {' '.join(call.statements(callees[number]))} }}\n"
        for number, call in enumerate(calls)
    )
    return (
        'int main(void) { void* study_object = NULL; study_out = fopen("study-output", "wb");\n'
        f"while (study_peek() != EOF) {{ int study_routine = study_int_of(study_read());\n{cases}}}\n"
        "return fclose(study_out); }\n"
    )
