"""The failures that beginners meet most, as a language's package describes them."""

import re
from dataclasses import dataclass

from study.messages import Message, Phrase, msg


@dataclass(frozen=True)
class Mistake:
    """Each pattern that is given must fit. The named groups of `said` fill the advice."""

    # In what the compiler, the runtime or study said.
    said: str
    advice: Phrase
    # On the line that failed, anywhere in the code, and nowhere in it.
    on_line: str = ""
    in_code: str = ""
    not_in_code: str = ""

    def advice_for(self, said: str, line: str, code: str) -> Message | None:
        found = re.search(self.said, said, re.MULTILINE)
        if not found or not re.search(self.on_line, line) or not re.search(self.in_code, code, re.MULTILINE):
            return None
        if self.not_in_code and re.search(self.not_in_code, code, re.MULTILINE):
            return None
        return self.advice.filled(**found.groupdict())


# Advice that holds in several languages.
PRINTS_NOTHING = r"\Aprints nothing"
UNKNOWN_NAME = msg(
    "Nothing called {name} is defined here. Check its spelling and letter case, and where it is declared."
)
READS_TOO_MUCH = msg("It reads more than the input holds. Count the reads against this input, line by line.")
MISSING_SEMICOLON = msg("A statement lacks its `;`, at the end of this line or of the one before.")
UNBALANCED = msg(
    "A bracket is opened and never closed, or closed twice. The slip may be well above this line."
)
PASTED_CHARACTER = msg(
    "This character is no part of the language. Text pasted from a web page brings curly quotes and odd "
    "spaces; "
    "type the line again."
)
DIVIDES_BY_ZERO = msg("The number after `/` or `%` is 0 on this input. Handle that case before dividing.")
EMPTY_CONTAINER = msg("It takes an item from something that is empty. Check for that first.")
ENDLESS_RECURSION = msg(
    "The recursion does not end. Check the case that should stop it, and that each call gets nearer to it."
)
STARTERS_LINE = msg("This line is the starter's, and stands in for your code. Delete it.")
