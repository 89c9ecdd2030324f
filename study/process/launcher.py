"""The small process that forks every command on Linux and macOS.

A child inherits its parent's peak memory, so programs start from here and not from study. For the same
reason it imports next to nothing: not typing, dataclasses or contextlib. The launcher also outlives study:
when its pipe closes, for any reason, it kills what is still running.
"""

import marshal
import os
import resource
import select
import signal
import sys

from study.process import CANNOT_START, landlock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    class Request(TypedDict):
        argv: list[str]
        folder: str
        env: dict[str, str]
        stdin: str
        stdout: str
        stderr: str
        rlimits: dict[str, int]
        landlock_version: int
        landlock_rules: list[tuple[str, int]]

    class Reply(TypedDict):
        status: int
        cpu_s: float
        peak_memory: int


STOP = "stop"

_IS_LINUX = sys.platform == "linux"
_STDIN, _STDOUT, _STDERR = 0, 1, 2
_LENGTH_BYTES = 4
_CANNOT_START_STATUS = 127
_SET_CHILD_SUBREAPER = 36
_NO_ADDRESS_RANDOMISATION = 0x0040000
_ANY_CHILD = -1


def send(descriptor: int, message: "Any") -> None:
    """A Request, a Reply or STOP."""
    body = marshal.dumps(message)
    unsent = len(body).to_bytes(_LENGTH_BYTES) + body
    while unsent:
        unsent = unsent[os.write(descriptor, unsent) :]


def receive(descriptor: int) -> "Any":
    """The next message, or None once the other side is gone."""
    length = int.from_bytes(os.read(descriptor, _LENGTH_BYTES))
    body = b""
    while len(body) < length:
        chunk = os.read(descriptor, length - len(body))
        if not chunk:
            return None
        body += chunk
    return marshal.loads(body) if body else None


def _set_limit(name: str, wanted: int) -> None:
    kind = getattr(resource, name)
    _, ceiling = resource.getrlimit(kind)
    value = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
    try:
        resource.setrlimit(kind, (value, value))
    except (ValueError, OSError):
        return  # macOS refuses some limits; the watcher still holds time, memory and output.


def _lift_soft_limits() -> None:
    for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA):
        soft, hard = resource.getrlimit(kind)
        if soft != hard:
            resource.setrlimit(kind, (hard, hard))


def _become_program(request: "Request", ruleset: int | None) -> None:
    """Runs in the forked child, and never returns."""
    try:
        os.setsid()
        os.dup2(os.open(request["stdin"], os.O_RDONLY), _STDIN)
        os.dup2(os.open(request["stdout"], os.O_WRONLY | os.O_APPEND), _STDOUT)
        os.dup2(os.open(request["stderr"], os.O_WRONLY | os.O_APPEND), _STDERR)
        os.chdir(request["folder"])
        for name, wanted in request["rlimits"].items():
            _set_limit(name, wanted)
        # Python ignores these two, and the program would inherit that.
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        if ruleset is not None:
            landlock.restrict(ruleset)
        program, *_ = request["argv"]
        os.execve(program, request["argv"], request["env"])
    except BaseException as error:
        os.write(_STDERR, f"{CANNOT_START}{error}".encode(errors="replace"))
    finally:
        os._exit(_CANNOT_START_STATUS)


def _start(request: "Request") -> int:
    ruleset = None
    if request["landlock_version"]:
        ruleset = landlock.new_ruleset(request["landlock_rules"], request["landlock_version"])
    pid = os.fork()
    if pid == 0:
        _become_program(request, ruleset)
    if ruleset is not None:
        os.close(ruleset)
    return pid


def _parent_of(pid: int) -> int | None:
    try:
        with open(f"/proc/{pid}/stat", "rb") as stat:
            _, _, after_name = stat.read().rpartition(b")")
        _state, parent, *_rest = after_name.split()
    except (OSError, ValueError):
        return None  # It has just ended.
    return int(parent)


def _adopted_children() -> list[int]:
    if not _IS_LINUX:
        return []
    pids = map(int, filter(str.isdigit, os.listdir("/proc")))
    return [pid for pid in pids if _parent_of(pid) == os.getpid()]


def _kill_group(leader: int) -> None:
    try:
        os.killpg(leader, signal.SIGKILL)
    except OSError:
        return


def _kill(pid: int) -> None:
    _kill_group(pid)
    try:
        os.kill(pid, signal.SIGKILL)  # It may lead no group, or not yet.
    except OSError:
        return


def _reap_strays() -> None:
    """Until no child is left. Killing one stray may hand its own children to the launcher."""
    while True:
        try:
            reaped, _ = os.waitpid(_ANY_CHILD, os.WNOHANG)
        except ChildProcessError:
            return
        if not reaped:
            for stray in _adopted_children():
                _kill(stray)


def _wait_for(pid: int, child_ended: int) -> "Reply":
    ended, status, usage = os.wait4(pid, os.WNOHANG)
    while not ended:
        readable, _, _ = select.select([_STDIN, child_ended], [], [])
        if _STDIN in readable:
            receive(_STDIN)  # Any word from study, or its death, means stop.
            _kill(pid)
            ended, status, usage = os.wait4(pid, 0)
        else:
            os.read(child_ended, select.PIPE_BUF)
            ended, status, usage = os.wait4(pid, os.WNOHANG)
    return {
        "status": os.waitstatus_to_exitcode(status),
        "cpu_s": usage.ru_utime + usage.ru_stime,
        "peak_memory": usage.ru_maxrss,
    }


def _child_ended_pipe() -> int:
    """A descriptor that becomes readable when a child ends, so that select() can wait for that too."""
    child_ended, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
    return child_ended


def serve() -> None:
    if _IS_LINUX:
        landlock.libc.prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        # Old sanitizer runtimes crash under wide address randomisation.
        landlock.libc.personality(_NO_ADDRESS_RANDOMISATION)
        _lift_soft_limits()
    child_ended = _child_ended_pipe()
    while (request := receive(_STDIN)) is not None:
        if request == STOP:
            continue  # It arrived after the program had ended.
        pid = _start(request)
        reply = _wait_for(pid, child_ended)
        _kill_group(pid)
        _reap_strays()
        send(_STDOUT, reply)
