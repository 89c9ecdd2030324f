"""Putting a failed build, or the end of a process, into a verdict and words."""

import re
from typing import NamedTuple

from study.files import MB
from study.judge import logs
from study.judge.build import BuildFailed
from study.judge.playing import Flawed
from study.messages import Message, joined, msg, quoted
from study.model import Failure, Verdict
from study.process.spec import PROCESS_LIMIT, Ending, Limits, Outcome

LONGEST_QUOTE = 300

_NO_MAIN = re.compile(r"undefined reference to .(Win)?[mM]ain|\"_main\", referenced")
_COMPILER_ERROR = re.compile(
    r"""^.*?(?:
        \berror\b (?: \[\w+\] | [ ]TS\d+ )? :[ ]  # gcc, clang, javac, kotlinc, rustc, tsc
        | (?= \b\w+Error:[ ] )                    # Python, node
        | (?= undefined[ ]reference )             # the linker
        | \.go:\d+:\d+:[ ]                        # Go
    )(?P<said>.*)""",
    re.MULTILINE | re.VERBOSE,
)
_UNCAUGHT_ERROR = re.compile(
    r"""^(?: Exception[ ]in[ ]thread[ ]\S+[ ] )?(
        [\w.$]* (?:Error|Exception) \b.*  # Python, the JVM, node
        | panic:[ ].*                     # Go
        | .*what\(\):[ ].*                # C++
    )""",
    re.MULTILINE | re.VERBOSE,
)
# The drivers say this. They run beside a member's code, where there are no translations.
_NOT_THERE = re.compile(r"(?:Error|Exception): there is no (?P<what>function|class) named (?P<name>\w+)")
_SAID_OF_MISSING = {
    "function": msg("there is no function named {name}"),
    "class": msg("there is no class named {name}"),
}
_RUST_PANIC = re.compile(r"panicked at .*\n(?P<said>.*)")
_OUT_OF_MEMORY = re.compile(r"^MemoryError|OutOfMemoryError|std::bad_alloc|heap out of memory", re.MULTILINE)

_BAD_MEMORY = msg("crashed by using memory that is not its own: check indexes and the depth of recursion")
_DIVIDED_BY_ZERO = msg("crashed by dividing by zero")
_ABORTED = msg("aborted")
_CRASH_BY_STATUS = {
    -11: _BAD_MEMORY,  # SIGSEGV
    -10: _BAD_MEMORY,  # SIGBUS on macOS
    -7: _BAD_MEMORY,  # SIGBUS on Linux
    -8: _DIVIDED_BY_ZERO,  # SIGFPE
    -6: _ABORTED,  # SIGABRT
    # Windows' exception codes.
    0xC0000005: _BAD_MEMORY,
    0xC0000094: _DIVIDED_BY_ZERO,
    0xC0000409: _ABORTED,
    0xC00000FD: msg("ran out of stack: the recursion is too deep"),
}
_RECURSION_ADVICE = msg(
    "Python allows 1,000 nested calls. If the recursion does end, add `import sys` and "
    "`sys.setrecursionlimit(10**6)` at the top, or use a loop."
)


class Fault(NamedTuple):
    verdict: Verdict
    failure: Failure


def explain_build(failed: BuildFailed, code: str | None = None) -> Failure:
    log = failed.log
    if failed.outcome.ending is not Ending.EXITED:
        return Failure(msg("the compiler ran out of time or memory on this file"))
    if _NO_MAIN.search(log):
        return Failure(msg("there is no main function"))
    error = _COMPILER_ERROR.search(log)
    if not error:
        return Failure(msg("does not compile"), logs.line_named_in(log, code), detail=logs.excerpt(log))
    # An error inside a library's template names the member's line only in the lines that lead up to it.
    line = logs.line_named_in(log[error.start() :], code) or logs.line_named_in(log, code)
    return Failure(quoted(error["said"][:LONGEST_QUOTE]), line, detail=logs.excerpt(log))


def explain_ending(outcome: Outcome, limits: Limits, code: str | None = None) -> Fault | None:
    """None for a program that ended well, whose output is then worth comparing."""
    if outcome.ok:
        return None
    if isinstance(outcome, Flawed):
        return Fault(Verdict.WRONG_ANSWER, Failure(outcome.flaw))
    # A runtime that has a limit of its own reports it as a crash.
    ending = Ending.MEMORY if _OUT_OF_MEMORY.search(outcome.stderr) else outcome.ending
    if ending is not Ending.EXITED:
        return _broken_limits(limits)[ending]
    if missing := _NOT_THERE.search(outcome.stderr):
        said = _SAID_OF_MISSING[missing["what"]].filled(name=missing["name"])
        return Fault(Verdict.RUNTIME_ERROR, Failure(said))
    message = _last_words(outcome.stderr) or _meaning_of_status(outcome.status)
    line = logs.line_named_in(outcome.stderr, code)
    return Fault(Verdict.RUNTIME_ERROR, Failure(message, line, detail=logs.excerpt(outcome.stderr)))


def may_be_out_of_stack(failure: Failure) -> bool:
    return failure.message == _BAD_MEMORY or "overflowed its stack" in failure.detail


def _broken_limits(limits: Limits) -> dict[Ending, Fault]:
    memory = msg("uses more than {megabytes:g} MB of memory", megabytes=limits.memory_mb)
    cpu = msg("uses more than {seconds:g} s of CPU time", seconds=limits.cpu_s)
    wall = msg("was still sleeping or waiting after {seconds:g} s", seconds=limits.wall_s)
    output = msg("prints more than {megabytes} MB", megabytes=limits.output_bytes // MB)
    processes = msg("starts more than {limit} processes", limit=PROCESS_LIMIT)
    return {
        Ending.MEMORY: Fault(Verdict.MEMORY_LIMIT, Failure(memory)),
        Ending.CPU: Fault(Verdict.TIME_LIMIT, Failure(cpu)),
        Ending.WALL: Fault(Verdict.TIME_LIMIT, Failure(wall)),
        Ending.OUTPUT: Fault(Verdict.OUTPUT_LIMIT, Failure(output)),
        Ending.PROCESSES: Fault(Verdict.RUNTIME_ERROR, Failure(processes)),
    }


def _uncaught_error(stderr: str) -> str:
    """Of a chain of errors, the one that ended the program. Python prints it last, the rest first."""
    errors: list[str] = _UNCAUGHT_ERROR.findall(stderr)
    if "Traceback" in stderr:
        errors.reverse()
    return next(iter(errors), "").strip()[:LONGEST_QUOTE]


def _last_words(stderr: str) -> Message | None:
    error = _uncaught_error(stderr)
    if error.startswith("RecursionError: maximum"):
        return joined([quoted(error), _RECURSION_ADVICE], "\n")
    if error:
        return quoted(error)
    if panic := _RUST_PANIC.search(stderr):
        return msg("panicked: {cause}", cause=quoted(panic["said"][:LONGEST_QUOTE]))
    return None


def _meaning_of_status(status: int) -> Message:
    if status in _CRASH_BY_STATUS:
        return _CRASH_BY_STATUS[status]
    if status < 0:
        return msg("was killed by signal {signal}", signal=-status)
    return msg("exited with status {status}, not 0", status=status)
