"""Putting the end of a process into a verdict and words."""

import re

from study.judge.build import BuildFailed
from study.model import Failure, Verdict
from study.process.spec import PROCESS_LIMIT, Ending, Limits, Outcome

_OWN_LINE = re.compile(r'\bsolution\.\w+(?:", line |:|\()(\d+)')
_OUT_OF_MEMORY = re.compile(r"^MemoryError|OutOfMemoryError|std::bad_alloc|heap out of memory", re.MULTILINE)
_ERROR_LINE = re.compile(
    r"^(?:Exception in thread \S+ )?([\w.$]*(?:Error|Exception)\b.*|panic: .*|.*what\(\): .*)", re.MULTILINE
)
_COMPILER_ERROR = re.compile(
    r"^.*?(?:\berror\b(?:\[\w+\]| TS\d+)?: |(?=\b\w+Error: )|(?=undefined reference)|\.go:\d+:\d+: )(.*)",
    re.MULTILINE,
)
_CRASHES = {
    (
        -11,
        -10,
        -7,
        0xC0000005,
    ): "crashed by using memory that is not its own: check indexes and the depth of recursion",
    (-8, 0xC0000094): "crashed by dividing by zero",
    (-6, 0xC0000409): "aborted",
    (0xC00000FD,): "ran out of stack: the recursion is too deep",
}
_RECURSION_ADVICE = (
    "Python allows 1,000 nested calls. If the recursion does end, add `import sys` and "
    "`sys.setrecursionlimit(10**6)` at the top, or use a loop."
)
_DETAIL_LINES = 14


def own_line(log: str, last_line: int) -> int | None:
    """The innermost line of the member's code that a log names. Python lists it last, the rest first."""
    numbers = [number for found in _OWN_LINE.finditer(log) if (number := int(found[1][:9])) <= last_line]
    return numbers[-1 if '.py", line' in log else 0] if numbers else None


def _tidy(log: str) -> str:
    """Without scratch folders and study's own frames."""
    log = re.sub(r'  File "(<string>|<frozen [^"\n]*|[^"\n]*start\.py)".*\n(    .*\n)*', "", log)
    lines = [
        line[:200]
        for line in log.strip().split("\n")
        if not re.search(r"StudyDriver|reflect\.|node:|driver\.js|^Node\.js", line)
    ]
    return re.sub(
        r"""(?:file://)?[^\s"'(]*study-\w+[/\\]\d+[/\\]""", "", "\n".join(lines[:_DETAIL_LINES])
    ).strip()


def explain_build(failed: BuildFailed, last_line: int) -> Failure:
    if failed.outcome.ending is not Ending.EXITED:
        return Failure("the compiler ran out of time or memory on this file")
    if re.search(r"undefined reference to .(Win)?[mM]ain|\"_main\", referenced", failed.log):
        return Failure("there is no main function")
    error = _COMPILER_ERROR.search(failed.log)
    line = (error and own_line(failed.log[error.start() :], last_line)) or own_line(failed.log, last_line)
    return Failure(error[1][:300] if error else "does not compile", line, detail=_tidy(failed.log))


def _crash(outcome: Outcome) -> str:
    errors = _ERROR_LINE.findall(outcome.stderr)
    if errors:
        message: str = errors[-1 if "Traceback" in outcome.stderr else 0].strip()[:300]
        return f"{message}\n{_RECURSION_ADVICE}" if message.startswith("RecursionError") else message
    if panic := re.search(r"panicked at .*\n(.*)", outcome.stderr):
        return f"panicked: {panic[1][:300]}"
    known = next((words for statuses, words in _CRASHES.items() if outcome.status in statuses), None)
    return known or (
        f"was killed by signal {-outcome.status}"
        if outcome.status < 0
        else f"exited with status {outcome.status}, not 0"
    )


def explain_ending(outcome: Outcome, limits: Limits, last_line: int) -> tuple[Verdict, Failure] | None:
    """None for a program that ended well, whose output is then worth comparing."""
    if outcome.ok:
        return None
    if outcome.ending is Ending.MEMORY or _OUT_OF_MEMORY.search(outcome.stderr):
        return Verdict.MEMORY_LIMIT, Failure(f"uses more than {limits.memory_mb:g} MB of memory")
    stopped = {
        Ending.CPU: (Verdict.TIME_LIMIT, f"uses more than {limits.cpu_s:g} s of CPU time"),
        Ending.WALL: (Verdict.TIME_LIMIT, f"was still sleeping or waiting after {limits.wall_s:g} s"),
        Ending.OUTPUT: (Verdict.OUTPUT_LIMIT, f"prints more than {limits.output_bytes >> 20} MB"),
        Ending.PROCESSES: (Verdict.RUNTIME_ERROR, f"starts more than {PROCESS_LIMIT} processes"),
    }
    if outcome.ending in stopped:
        verdict, message = stopped[outcome.ending]
        return verdict, Failure(message)
    return Verdict.RUNTIME_ERROR, Failure(
        _crash(outcome), own_line(outcome.stderr, last_line), detail=_tidy(outcome.stderr)
    )
