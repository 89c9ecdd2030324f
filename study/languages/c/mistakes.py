"""What beginners meet most in C and C++, in the words of gcc and of clang. The first that fits is told."""

from study.languages import mistakes
from study.languages.mistakes import Mistake
from study.messages import msg

_STANDARD_NAMES = "cin|cout|endl|string|vector|queue|stack|deque|priority_queue|map|set|pair|sort|max|min"


def _undeclared(names: str) -> str:
    in_gcc = r"(?=\w+. (was not declared|undeclared|does not name a type|is not a member of .std))"
    in_clang = "use of undeclared identifier|no template named|unknown type name"
    return rf"\A(.{in_gcc}|({in_clang}) .)(?P<name>{names})\b"


MISTAKES = (
    Mistake(
        _undeclared(_STANDARD_NAMES),
        msg("Write `std::{name}`, or add `using namespace std;` below the includes."),
        in_code=r"#include\s*<[\w/+]+(\+\.h)?>",
        not_in_code=r"using namespace std|std::",
    ),
    Mistake(
        _undeclared(f"{_STANDARD_NAMES}|printf|scanf|memset|sqrt|INT_MAX"),
        msg("{name} needs the `#include` of its header at the top."),
        not_in_code=r"bits/stdc\+\+",
    ),
    Mistake(_undeclared(r"\w+"), mistakes.UNKNOWN_NAME),
    Mistake(r"\Aexpected .*;", mistakes.MISSING_SEMICOLON),
    Mistake(r"\Aexpected (.\}.|declaration or statement at end of input)", mistakes.UNBALANCED),
    Mistake(r"\A(stray .\\\d+|extended character|unexpected character)", mistakes.PASTED_CHARACTER),
    Mistake(
        r"\Athere is no main function",
        msg("This problem is a whole program, which reads standard input and starts at `int main()`."),
    ),
    Mistake(
        r"\Aexited with status",
        msg("A judge takes any status but 0 for a crash. End main with `return 0;`, and print the answer."),
    ),
    Mistake(r"by zero", mistakes.DIVIDES_BY_ZERO),
)
