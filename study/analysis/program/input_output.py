"""Whether code reads the input or prints."""

from study.analysis.program import library
from study.syntax.remembering import remembered
from study.syntax.tree import Searchable

_INPUT_STREAMS = frozenset({"cin", "stdin"})


@remembered
def reads_input(code: Searchable) -> bool:
    return bool(code.library_calls(library.READ) or code.names & _INPUT_STREAMS)


@remembered
def prints(code: Searchable) -> bool:
    return bool(code.library_calls(library.PRINT)) or "cout" in code.names
