"""What beginners meet most in Python. The first that fits is told."""

from study.languages import mistakes
from study.languages.mistakes import Mistake
from study.messages import msg

_NEEDS_IMPORT = msg("{name} needs an import at the top: `from {module} import {name}`.")
_NAMES_BY_MODULE = {
    "collections": "deque|Counter|defaultdict",
    "heapq": "heappush|heappop|heapify",
    "itertools": "permutations|combinations|product|accumulate",
    "bisect": "bisect_left|bisect_right",
    "math": "gcd|sqrt|ceil|floor|factorial|inf",
    "functools": "lru_cache|reduce|cmp_to_key",
    "copy": "deepcopy",
    "sys": "stdin|setrecursionlimit",
}
_MODULES = "|".join([*_NAMES_BY_MODULE, "re", "string"])
_BAD_NUMBER = r"ValueError: (invalid literal for int\(\) with base 10|could not convert string to float): "
_BUILTINS = "sum|max|min|len|list|str|int|set|dict|map|sorted|range|abs|input"

_CHANGES_IN_PLACE = r"=.*\.(sort|reverse|append)\("
_GIVES_NONE = msg(
    "sort(), reverse() and append() change their list and give None. "
    "Do not assign their result; sorted() gives a list."
)
_INPUT_HAS_ENDED = "EOFError|" + _BAD_NUMBER + "b?''"

_READING = (
    Mistake(
        _INPUT_HAS_ENDED,
        msg("sys.stdin.read() has already taken all of the input. Use what it read, or delete that line."),
        on_line=r"\binput\(|readline",
        in_code=r"stdin\.read(lines)?\(\)",
    ),
    Mistake(
        r"TypeError: int\(\) argument must be .*not 'list'",
        msg("int() takes one word, and not a list of them. Write `list(map(int, input().split()))`."),
    ),
    Mistake(
        r"TypeError: 'builtin_function_or_method' object is not (iterable|subscriptable)",
        msg("A function on this line is named and not called. Put `()` after it, as in `split()`."),
    ),
    Mistake(
        r"TypeError: 'str' object is not callable",
        msg("`input = sys.stdin.readline` takes no `()`. With them, it reads a line at once."),
        in_code=r"input\s*=\s*(sys\.)?stdin\.readline\(\)",
    ),
    Mistake(
        _BAD_NUMBER + r"b?' *-?[\d.]+ +-?\d",
        msg(
            "This line holds several numbers, and int() takes one. "
            "Split it: `list(map(int, input().split()))`."
        ),
    ),
    Mistake(
        _BAD_NUMBER + r"b?'( |\\n)'",
        msg(
            "A space or a line end was taken for a digit. Use split() between numbers, and strip() after "
            "readline()."
        ),
    ),
    Mistake(_BAD_NUMBER + "b?''", mistakes.READS_TOO_MUCH, on_line="input|readline"),
    Mistake("EOFError", mistakes.READS_TOO_MUCH),
    Mistake(
        r"ValueError: (not enough|too many) values to unpack \(expected (?P<count>\d+)",
        msg(
            "The left side names {count} values, and the line that was read has another number. "
            "Compare it with the input."
        ),
        on_line="input|readline",
    ),
    Mistake(
        r"""TypeError: (.*'(str' and 'int|int' and 'str)'|can only concatenate str \(not "int"\)"""
        r"|'str' object cannot be interpreted as an integer|not all arguments converted"
        r"|list indices must be integers or slices, not str)",
        msg(
            "Text is used as a number. input() and split() give text, so convert it with int(); str() goes "
            "the other way."
        ),
    ),
    Mistake(
        r"'map' object (is not subscriptable|has no attribute)|object of type 'map' has no len",
        msg("map() gives no list. Write `list(map(int, input().split()))`."),
    ),
)

_NAMES = (
    Mistake(
        r"ModuleNotFoundError: No module named '(?P<name>[\w.]+)'",
        msg("There is no module called {name}. Check its spelling: judges offer little but Python's own."),
    ),
    Mistake(
        rf"NameError: name '(?P<name>{_MODULES})' is not defined", msg("Add `import {name}` at the top.")
    ),
    *(
        Mistake(rf"NameError: name '(?P<name>{names})' is not defined", _NEEDS_IMPORT.filled(module=module))
        for module, names in _NAMES_BY_MODULE.items()
    ),
    Mistake(r"NameError: name '(?P<name>\w+)' is not defined", mistakes.UNKNOWN_NAME),
    Mistake(
        r"UnboundLocalError: .*variable '(?P<name>\w+)'",
        msg(
            "The function assigns to {name}, which makes it the function's own. "
            "To change the outer one, declare it "
            "`global` or `nonlocal`; otherwise give it a value first."
        ),
    ),
    Mistake(
        r"TypeError: '\w+' object is not callable",
        msg("A variable has taken the name of a built-in function, such as sum or max. Rename the variable."),
        on_line=rf"\b({_BUILTINS})\(",
        in_code=rf"^\s*(?!input\b)({_BUILTINS})\s*=[^=]",
    ),
)

_VALUES = (
    Mistake("NotImplementedError", mistakes.STARTERS_LINE),
    Mistake(
        "IndexError: list index out of range", mistakes.EMPTY_CONTAINER, on_line=r"^[^\[]*(\[-1\][^\[]*)+$"
    ),
    Mistake(
        r"IndexError: (pop from (an )?empty|index out of range)", mistakes.EMPTY_CONTAINER, on_line="pop"
    ),
    Mistake(
        r"ValueError: (max|min)\(\) (arg is an empty|iterable argument is empty)", mistakes.EMPTY_CONTAINER
    ),
    Mistake(
        r"IndexError: .*out of range",
        msg(
            "An index is outside its list: n items are numbered 0 to n - 1. "
            "Print the index and len() just above this line."
        ),
    ),
    Mistake(
        r"KeyError: (?P<key>.{1,40})",
        msg("The key {key} is not there. Test with `in` first, or use get() or a defaultdict."),
    ),
    Mistake("ZeroDivisionError", mistakes.DIVIDES_BY_ZERO),
    Mistake(
        r"TypeError: (.*indices must be integers.*float|slice indices must be|"
        r"'float' object cannot be interpreted as an integer)",
        msg("`/` gives a float even for 4 / 2. For an index or a range, divide with `//`."),
        in_code="[^/]/[^/]",
    ),
    Mistake(r"'NoneType' object|but returns 'null'", _GIVES_NONE, in_code=_CHANGES_IN_PLACE),
    Mistake(
        r"TypeError: sequence item \d+: expected str instance",
        msg("join() takes only text. Write `' '.join(map(str, items))`."),
    ),
    Mistake(
        r"TypeError: 'int' object is not iterable",
        msg("A for loop cannot go over a number. To count up to n, write `range(n)`."),
        on_line=r"\bfor \w+ in (\w+|len\(\w+\))\s*[:\])]",
    ),
    Mistake(
        r"TypeError: 'list' object is not callable",
        msg("An item of a list is `items[i]`, with square brackets."),
    ),
    Mistake(
        r"TypeError: 'str' object does not support item assignment",
        msg("A string cannot be changed. Make it a list with list(), and join that at the end."),
    ),
)

_SYNTAX = (
    Mistake(
        "IndentationError|TabError",
        msg("The lines of one block must begin equally far in. Use four spaces a level, and no tabs."),
    ),
    Mistake("SyntaxError: expected ':'", msg("A line with if, for, while, def or else ends in `:`.")),
    Mistake("SyntaxError: .*(was never closed|unmatched|does not match opening)", mistakes.UNBALANCED),
    Mistake("SyntaxError: invalid (non-printable )?character", mistakes.PASTED_CHARACTER),
)

_SILENCE = (
    Mistake(
        mistakes.PRINTS_NOTHING,
        msg(
            "The file has no print(). This problem reads standard input and prints its answer; returning "
            "it is not enough."
        ),
        not_in_code="print|write",
    ),
    Mistake(
        mistakes.PRINTS_NOTHING,
        msg(
            "The file defines its functions and never calls one. Add the call, such as `main()`, at the end."
        ),
        in_code="^def ",
        not_in_code=r"^(?!def |class |import |from |input\s*=|sys\.setrecursionlimit)[^\s#@]",
    ),
)

MISTAKES = (*_READING, *_NAMES, *_VALUES, *_SYNTAX, *_SILENCE)
