import os
import signal
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest

from study.files import MB
from study.languages.toolchain import own_python
from study.process.runner import Runner, this_system
from study.process.spec import Command, Ending, Limits
from tests.helpers import needs, posix_only

SLEEPER = "import subprocess, sys\nchild = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)', %r], start_new_session=True)\nprint(child.pid, flush=True)\n"


def run(code, limits=None, hidden=()):
    runner = Runner(1, hidden)
    try:
        python = Path(own_python())
        return runner.run(
            Command(
                (str(python), "-I", "-S", "-c", code),
                limits or Limits(5, 256, MB),
                readable=(python.parents[1],),
            )
        )
    finally:
        runner.close()


def holds(protection):
    return pytest.mark.skipif(
        not this_system().protections()[protection], reason=f"this system does not offer: {protection}"
    )


def marked(mark):
    return [
        process for process in psutil.process_iter(["cmdline"]) if mark in (process.info["cmdline"] or ())
    ]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


@pytest.mark.parametrize(
    ("code", "ending"),
    [
        ("while True: pass", Ending.CPU),
        ("import time; time.sleep(60)", Ending.WALL),
        ("x = b'x' * 200_000_000\nimport time; time.sleep(9)", Ending.MEMORY),
        ("while True: print('x' * 9999)", Ending.OUTPUT),
        ("import sys\nwhile True: sys.stderr.write('x' * 9999)", Ending.OUTPUT),
    ],
)
def test_each_limit_ends_the_program(code, ending):
    outcome = run(code, Limits(0.3 if ending in (Ending.CPU, Ending.WALL) else 5, 64, MB))
    assert outcome.ending is ending or (
        ending is Ending.CPU and outcome.ending is Ending.WALL and outcome.cpu_s > 0.05
    )
    assert len(outcome.output) + len(outcome.stderr) < MB


def test_sleeping_is_not_cpu_time():
    assert run("import time; time.sleep(0.6)", Limits(0.5, 64, MB)).ok


@posix_only
def test_the_number_of_processes_is_limited():
    code = "import os, time\nfor _ in range(100):\n    if not os.fork(): break\ntime.sleep(30)"
    assert run(code, Limits(10, 4096, MB)).ending is Ending.PROCESSES


@posix_only
def test_the_size_of_files_is_limited():
    assert "File too large" in run("open('big', 'wb').write(b'x' * 3_000_000)").stderr


def test_memory_is_the_programs_own(group):
    needs("c")
    ballast = b"x" * 200 * MB
    judgement = group.judge(
        '#include <stdio.h>\nint main(){int n;scanf("%d",&n);printf("%d",2*n);}', "c", cache=False
    )
    assert judgement.memory_kb < 10 * 1024 < len(ballast)


def test_no_token_and_no_leftover_reaches_a_program(monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "secret")
    run("open('left', 'w')")
    seen = run("import os; print(os.environ, os.listdir())").output
    assert b"PATH" in seen
    assert b"secret" not in seen
    assert b"'left'" not in seen


@pytest.mark.parametrize("ending", ["", "import time; time.sleep(60)"])
def test_a_detached_child_does_not_survive(tmp_path, ending):
    assert int(run(SLEEPER % str(tmp_path) + ending, Limits(1, 256, MB)).output)
    assert wait_until(lambda: not marked(str(tmp_path)))


@posix_only
@pytest.mark.parametrize(("sent", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_nothing_survives_an_interrupt(group, sent, status):
    mark = str(group.root / "mark")
    group.write({"submissions/member-a/double/solution.py": SLEEPER % mark + "import time; time.sleep(60)"})
    study = subprocess.Popen(
        [sys.executable, "-m", "study", "check"],
        cwd=group.root,
        env=os.environ | {"TMPDIR": str(group.root.parent)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert wait_until(lambda: marked(mark))
    study.send_signal(getattr(signal, sent))
    assert study.wait() == status
    assert (sys.platform, sent) == ("darwin", "SIGKILL") or wait_until(lambda: not marked(mark))


@holds("no writes outside the scratch folder")
def test_no_writes_outside(tmp_path):
    assert "PermissionError" in run(f"open({str(tmp_path / 'escaped')!r}, 'w')").stderr
    assert not list(tmp_path.iterdir())


@holds("no reading of the home folder or the answers")
def test_no_reading_of_home_or_answers(group, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "key").write_text("4")
    for secret in (tmp_path / "key", group.root / "problems/double/tests/small.out"):
        assert (
            "PermissionError"
            in group.judge(
                f"print(open({str(secret)!r}).read()) if input() else 0".replace(
                    "open(", "getattr(__import__('io'), 'op' + 'en')("
                )
            ).failure.message
        )


@holds("no TCP")
def test_no_tcp():
    with socket.create_server(("127.0.0.1", 0)) as server:
        assert (
            "PermissionError" in run(f"import socket; socket.socket().connect({server.getsockname()})").stderr
        )


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_study_stays_small_whatever_is_printed(group):
    group.write({"submissions/member-a/double/solution.py": "while True: print('1 ' * 99999)"})
    code = "import atexit; atexit.register(lambda: print(open('/proc/self/status').read())); from study.cli.main import main; main()"
    shown = subprocess.run(
        [sys.executable, "-c", code, "check"], cwd=group.root, capture_output=True, text=True
    ).stdout
    assert shown.startswith("output-limit")
    assert int(shown.partition("VmHWM:")[2].split()[0]) < 150 * 1024


def test_a_program_that_gets_little_of_the_processor_may_finish():
    spurt = "end = time.process_time() + 0.04\n    while time.process_time() < end: pass"
    starved = f"import time\nfor _ in range(10):\n    {spurt}\n    time.sleep(0.35)"
    assert run(starved, Limits(1, 256, MB)).ok


@posix_only
def test_a_program_killed_from_outside_is_run_again():
    code = f"import time; time.sleep(2)  # {os.urandom(8).hex()}"

    def kill_once():
        assert wait_until(lambda: marked(code))
        marked(code)[0].kill()

    killer = threading.Thread(target=kill_once)
    killer.start()
    assert run(code).ok
    killer.join()
    assert run("import os; os.kill(os.getpid(), 9)").status == -9
