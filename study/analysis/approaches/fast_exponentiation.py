"""Fast exponentiation: the exponent is halved while the base is squared.

For example:

    while exponent:
        if exponent % 2:
            result *= base
        base *= base
        exponent //= 2
"""

from collections.abc import Iterator

from study.analysis.approaches.signs import Clue, Sign, sign
from study.analysis.program import Program, Recursion
from study.analysis.program.values import is_halving, is_parity, variable_assignments, without_modulus
from study.labels import Label
from study.messages import msg
from study.syntax.tree import Call, Node, Operation, Selection

# As in Python's `pow(base, exponent, modulus)`.
_ARGUMENTS_WITH_MODULUS = 3


def library_powers(program: Program) -> Iterator[Sign]:
    for call in program.library_calls({"pow", "modPow"}):
        if call.name == "modPow" or len(call.arguments) == _ARGUMENTS_WITH_MODULUS:
            text = msg("takes a power with {call}", call=call.code)
            yield sign(Label.FAST_EXPONENTIATION, Clue(call, text))


def halved_exponent(recursion: Recursion) -> Sign | None:
    arguments = Selection.of(argument for call in recursion.calls for argument in call.arguments)
    return _squaring_sign(recursion.function, exponents=arguments)


def squaring_loops(program: Program) -> Iterator[Sign]:
    for loop in program.loops:
        changes = [assign for assign in variable_assignments(loop) if assign.target_name in loop.head.names]
        if found := _squaring_sign(loop, exponents=Selection(change.value for change in changes)):
            yield found


def _squaring_sign(scope: Node, exponents: Selection) -> Sign | None:
    """`exponents` has what may be the exponent of the next call or turn."""
    halving = next(filter(is_halving, exponents.find(Operation)), None)
    square = next(filter(_is_square, scope.nodes), None) if halving else None
    if not (halving and square and any(map(is_parity, scope.find(Operation)))):
        return None
    return sign(
        Label.FAST_EXPONENTIATION,
        Clue(halving, msg("halves the exponent with {code}", code=halving.code)),
        Clue(square, msg("squares with {code}", code=square.code)),
    )


def _is_square(node: Node) -> bool:
    """`x ** 2`, `x * x`, or `multiply(x, x)` for matrices. Each factor may be taken modulo something."""
    match node:
        case Operation(operator="**"):
            return node.right.code == "2"
        case Operation(operator="*"):
            return _has_repeat([without_modulus(factor).code for factor in node.operands])
        case Call():
            return _has_repeat([part.code for part in node.parts if part.names])
    return False


def _has_repeat(factors: list[str]) -> bool:
    return len(set(factors)) < len(factors)
