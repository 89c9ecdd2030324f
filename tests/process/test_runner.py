import os
import signal
import subprocess
import sys
import threading
import time
from inspect import cleandoc

import psutil
import pytest

from tests.helpers import posix_only
from tests.process.running import run_python


def detaching(mark, then_sleep_s):
    """A program that leaves a child running, with `mark` among its arguments."""
    return cleandoc(f"""
        import subprocess, sys, time
        command = [sys.executable, "-c", "import time; time.sleep(60)", {mark!r}]
        print(subprocess.Popen(command, start_new_session=True).pid, flush=True)
        time.sleep({then_sleep_s})
    """)


def processes_marked(mark):
    processes = psutil.process_iter(["cmdline"])
    return [process for process in processes if mark in (process.info["cmdline"] or ())]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def test_no_token_and_no_leftover_reaches_a_program(monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "secret")
    run_python("open('left', 'w')")
    seen = run_python("import os; print(os.environ, os.listdir())").output
    assert b"PATH" in seen
    assert b"secret" not in seen
    assert b"'left'" not in seen


@pytest.mark.slow
@pytest.mark.parametrize("then_sleep_s", [0, 60])
def test_a_detached_child_does_not_survive(tmp_path, then_sleep_s):
    mark = str(tmp_path)
    assert int(run_python(detaching(mark, then_sleep_s), cpu_s=1).output)
    assert wait_until(lambda: not processes_marked(mark))


@posix_only
@pytest.mark.parametrize(("sent", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_nothing_survives_an_interrupt(group, sent, status):
    mark = str(group.root / "mark")
    group.write({"submissions/member-a/double/solution.py": detaching(mark, then_sleep_s=60)})
    study = subprocess.Popen(
        [sys.executable, "-m", "study", "check"],
        cwd=group.root,
        env=os.environ | {"TMPDIR": str(group.root.parent)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert wait_until(lambda: processes_marked(mark))
    study.send_signal(getattr(signal, sent))
    assert study.wait() == status
    # On macOS it is study that looks for strays, as it ends.
    could_not_clean_up = sys.platform == "darwin" and sent == "SIGKILL"
    assert could_not_clean_up or wait_until(lambda: not processes_marked(mark))


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_study_stays_small_whatever_is_printed(group):
    group.write({"submissions/member-a/double/solution.py": "while True: print('1 ' * 99999)"})
    study_then_status = cleandoc("""
        import atexit
        from study.cli.main import main

        atexit.register(lambda: print(open("/proc/self/status").read()))
        main()
    """)
    command = [sys.executable, "-c", study_then_status, "check"]
    shown = subprocess.run(command, cwd=group.root, capture_output=True, text=True).stdout
    assert shown.startswith("output-limit")
    _, _, after_label = shown.partition("VmHWM:")
    peak_kb, *_ = after_label.split()
    assert int(peak_kb) < 150 * 1024


@posix_only
def test_a_program_killed_from_outside_is_run_again():
    code = f"import time; time.sleep(2)  # {os.urandom(8).hex()}"

    def kill_once():
        program, *_ = wait_until(lambda: processes_marked(code))
        program.kill()

    killer = threading.Thread(target=kill_once)
    killer.start()
    assert run_python(code).ok
    killer.join()


@posix_only
def test_a_program_that_kills_itself_has_failed():
    assert run_python("import os; os.kill(os.getpid(), 9)").status == -9
