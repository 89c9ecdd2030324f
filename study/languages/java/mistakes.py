"""What beginners meet most in Java. The first that fits is told."""

from study.languages import mistakes
from study.languages.mistakes import Mistake
from study.messages import msg

_NEEDS_IMPORT = msg("{name} needs an import at the top: `import java.{package}.*;`.")
_NAMES_BY_PACKAGE = {
    "util": r"Scanner|StringTokenizer|Arrays|Collections|Comparator|Stack|\w*(List|Map|Set|Queue|Deque)",
    "io": r"Buffered(Reader|Writer)|InputStreamReader|OutputStreamWriter|PrintWriter|IOException",
    "math": "BigInteger|BigDecimal",
}
# javac lists every error, and the advice is for the first.
_FIRST_SYMBOL = r"\Acannot find symbol\n(?:(?!  symbol:).*\n)*  symbol: +"

_COMPILING = (
    *(
        Mistake(
            rf"{_FIRST_SYMBOL}(class|variable) (?P<name>{names})$",
            _NEEDS_IMPORT.filled(package=package),
            not_in_code=rf"import java\.{package}\.\*",
        )
        for package, names in _NAMES_BY_PACKAGE.items()
    ),
    Mistake(rf"{_FIRST_SYMBOL}\w+ (?P<name>\w+)", mistakes.UNKNOWN_NAME),
    Mistake(
        r"\Aunreported exception IOException",
        msg("Add `throws IOException` to this method's head, before its `{{`."),
    ),
    Mistake(
        r"\Anon-static (method|variable) (?P<name>(?!this\b)\w+)",
        msg("main is static, so it can use {name} only if that is declared `static` too."),
    ),
    Mistake(
        r"\Aincompatible types: possible lossy conversion from (?P<wide>\w+) to (?P<narrow>\w+)",
        msg(
            "This value is of type {wide}, and may not fit {narrow}. "
            "Declare its place as {wide} too, or cast it if it does fit."
        ),
    ),
    Mistake(
        r"\Amissing return statement",
        msg("Some way through this method reaches its end. Add a `return` there."),
    ),
    Mistake(r"\Aunreachable statement", mistakes.STARTERS_LINE, on_line="UnsupportedOperationException"),
    Mistake(r"\A';' expected", mistakes.MISSING_SEMICOLON),
    Mistake(r"\Areached end of file while parsing", mistakes.UNBALANCED),
    Mistake(r"\Aillegal character", mistakes.PASTED_CHARACTER),
)

_RUNNING = (
    Mistake("UnsupportedOperationException", mistakes.STARTERS_LINE, on_line="throw new"),
    Mistake(
        "NoSuchElementException|NullPointerException",
        msg("The first reader of System.in takes all of the input. Make one, and use it everywhere."),
        on_line=r"\.next|readLine",
        in_code=r"(?s)\(System\.in\).*\(System\.in\)",
    ),
    Mistake(
        "NoSuchElementException|NumberFormatException|NullPointerException",
        msg(
            "read() gives one character's code, and not a number. Use `Integer.parseInt(reader.readLine())`."
        ),
        on_line=r"\.next|readLine",
        in_code=r"(?s)new BufferedReader.*\bint \w+\s*=\s*\w+\.read\(\);",
    ),
    Mistake(
        r"but is '[^']*\\x[01]",
        msg("write() takes a number for a character's code. Write `String.valueOf(number)` instead."),
        in_code=r"\.write\(\w+\)",
    ),
    Mistake(
        r"Could not find or load main class|Main method (not found|is not static)",
        msg("A program starts at `public static void main(String[] args)`, inside `public class Main`."),
    ),
    Mistake(
        r'NumberFormatException: For input string: " *-?\d+ +-?\d',
        msg(
            "This line holds several numbers, and parseInt takes one. "
            'Split it with a StringTokenizer or split(" ").'
        ),
    ),
    Mistake(
        r'(NumberFormatException: For input string: |InputMismatchException: For input string: )"-?\d{10,}"',
        msg("This number does not fit an int. Read it as a long."),
    ),
    Mistake(
        r'NumberFormatException: For input string: ""|StringIndexOutOfBounds.*length 0|index out of range: 0',
        msg(
            "nextInt() leaves the end of its line unread, so the nextLine() after it is empty. "
            "Call nextLine() once more between them."
        ),
        in_code=r"(?s)\.nextInt\(.*\.nextLine\(",
    ),
    Mistake(
        r"NoSuchElementException",
        msg(
            "The line has no more words. Make a new StringTokenizer for each line, and count its words "
            "against this input."
        ),
        on_line="nextToken",
    ),
    Mistake(r"NoSuchElementException", mistakes.READS_TOO_MUCH, on_line=r"\.next(Int|Long|Double|Line)\("),
    Mistake(
        r"NullPointerException|NumberFormatException: .*null", mistakes.READS_TOO_MUCH, on_line=r"readLine\("
    ),
    Mistake(
        r"EmptyStackException|NoSuchElementException",
        mistakes.EMPTY_CONTAINER,
        on_line="pop|peek|remove|First|Last",
    ),
    Mistake(
        r"IndexOutOfBoundsException: Index (?P<index>-?\d+) out of bounds for length (?P<length>\d+)",
        msg(
            "The index is {index}, but there are {length} items, numbered from 0. "
            "Check the size, and the loop's bounds."
        ),
    ),
    Mistake(
        "NullPointerException",
        msg(
            "Something on this line is null. An array's items need their own `new`, and get() or poll() "
            "gives null when it finds nothing."
        ),
    ),
    Mistake("ArithmeticException: / by zero", mistakes.DIVIDES_BY_ZERO),
    Mistake("StackOverflowError", mistakes.ENDLESS_RECURSION),
    Mistake(
        "ConcurrentModificationException",
        msg("The collection is changed while a for loop goes over it. Loop over a copy, or use removeIf."),
    ),
    Mistake(
        mistakes.PRINTS_NOTHING,
        msg("A BufferedWriter or PrintWriter keeps its text until it is flushed. Call flush() at the end."),
        in_code="new (BufferedWriter|PrintWriter)",
        not_in_code=r"\.flush\(",
    ),
)

MISTAKES = (*_COMPILING, *_RUNNING)
