"""What beginners meet most in JavaScript. The first that fits is told."""

from study.languages import mistakes
from study.languages.mistakes import Mistake
from study.messages import msg

MISTAKES = (
    Mistake(
        r"ReferenceError: prompt is not defined",
        msg("There is no browser here. Read the input with `require('fs').readFileSync(0, 'utf8')`."),
    ),
    Mistake(r"ReferenceError: (?P<name>\w+) is not defined", mistakes.UNKNOWN_NAME),
    Mistake(
        "TypeError: Assignment to constant",
        msg("A `const` cannot be given a new value. Declare it with `let`."),
    ),
    Mistake(
        "TypeError: Cannot (read|set) propert.* of undefined",
        msg(
            "Something on this line is undefined, as an item past the end of an array is. "
            "Print the index just above it."
        ),
    ),
    Mistake(
        "RangeError: Maximum call stack",
        msg("The recursion is too deep for Node.js. Check that it ends, or use a loop."),
    ),
    Mistake("SyntaxError: Unexpected end of input", mistakes.UNBALANCED),
)
