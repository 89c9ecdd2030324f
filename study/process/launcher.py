"""The small process that forks every command on Linux and macOS.

A child inherits its parent's peak memory, so programs start from here and not from study. The launcher
also outlives study: when its pipe closes, for any reason, it kills what is still running.
"""

import marshal
import os
import resource
import select
import signal
import sys

from study.process import landlock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LINUX = sys.platform == "linux"
_ADOPT_ORPHANS = 36
_FIXED_ADDRESSES = 0x0040000
CANNOT_START = "study could not start the program: "


def send(descriptor: int, message: "Any") -> None:
    data = marshal.dumps(message)
    data = len(data).to_bytes(4) + data
    while data:
        data = data[os.write(descriptor, data) :]


def receive(descriptor: int) -> "Any":
    """The next message, or None once the other side is gone."""
    missing, data = int.from_bytes(os.read(descriptor, 4)), b""
    while missing and (chunk := os.read(descriptor, missing)):
        missing, data = missing - len(chunk), data + chunk
    return marshal.loads(data) if data and not missing else None


def _become(request: "dict[str, Any]", rules: int | None) -> None:
    try:
        os.setsid()
        for number, path in enumerate(request["streams"]):
            os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND if number else os.O_RDONLY), number)
        os.chdir(request["folder"])
        for name, wanted in request["rlimits"].items():
            kind = getattr(resource, name)
            hard = resource.getrlimit(kind)[1]
            value = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            try:
                resource.setrlimit(kind, (value, value))
            except (ValueError, OSError):
                continue  # macOS refuses some limits; the watcher still holds time, memory and output.
        for number in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(number, signal.SIG_DFL)
        if rules is not None:
            landlock.restrict(rules)
        os.execve(request["argv"][0], request["argv"], request["env"])
    except BaseException as error:
        os.write(2, f"{CANNOT_START}{error}".encode(errors="replace"))
    finally:
        os._exit(127)


def _adopted() -> list[int]:
    children = []
    for name in filter(str.isdigit, os.listdir("/proc") if _LINUX else ()):
        try:
            with open(f"/proc/{name}/stat", "rb") as status:
                if int(status.read().rpartition(b")")[2].split()[1]) == os.getpid():
                    children.append(int(name))
        except (OSError, IndexError):
            continue
    return children


def _kill(pid: int) -> None:
    for target in (-pid, pid):
        try:
            os.kill(target, signal.SIGKILL)
        except OSError:
            continue


def _reap_strays() -> None:
    try:
        while True:
            if not os.waitpid(-1, os.WNOHANG)[0]:
                for stray in _adopted():
                    _kill(stray)
    except ChildProcessError:
        return


def _supervise(pid: int, child_ended: int) -> tuple[int, float, int]:
    while not (ended := os.wait4(pid, os.WNOHANG))[0]:
        if 0 in select.select([0, child_ended], [], [])[0]:
            receive(0)  # Any word from study, or its death, means stop.
            _kill(pid)
            ended = os.wait4(pid, 0)
            break
        os.read(child_ended, 4096)
    try:  # noqa: SIM105 (contextlib would add to every program's measured memory)
        os.killpg(pid, signal.SIGKILL)
    except OSError:
        pass
    _reap_strays()
    _, status, usage = ended
    return os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss


def serve() -> None:
    if _LINUX:
        landlock.libc.prctl(_ADOPT_ORPHANS, 1, 0, 0, 0)
        # Old sanitizer runtimes crash under wide address randomisation.
        landlock.libc.personality(_FIXED_ADDRESSES)
    child_ended, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
    while (request := receive(0)) is not None:
        if not request:
            continue  # A stop that arrived after the program had ended.
        rules = landlock.ruleset(request["rules"], request["abi"]) if request["abi"] else None
        if not (pid := os.fork()):
            _become(request, rules)
        if rules is not None:
            os.close(rules)
        send(1, _supervise(pid, child_ended))
