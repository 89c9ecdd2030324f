"""macOS's branches, simulated on any POSIX system."""

import subprocess
import sys
from pathlib import Path

import pytest

from study.files import MB
from study.languages import table
from study.languages.toolchain import own_python
from study.process import macos
from study.process.runner import Runner
from study.process.spec import Command, Limits
from tests.helpers import posix_only

pytestmark = posix_only


def run_as_macos(code):
    runner = Runner(1, system=macos)
    try:
        return runner.run(
            Command(
                (own_python(), "-I", "-S", "-c", code),
                Limits(5, 256, MB),
                readable=(Path(own_python()).parents[1],),
            )
        )
    finally:
        runner.close()


def test_commands_run_under_the_sandbox_profile(tmp_path, monkeypatch):
    stand_in = tmp_path / "sandbox-exec"
    stand_in.write_text('#!/bin/sh\necho "$2" >&2\nshift 2\nexec "$@"\n')
    stand_in.chmod(0o755)
    monkeypatch.setattr(macos, "SANDBOX", str(stand_in))
    monkeypatch.setattr(macos, "can_sandbox", macos.can_sandbox.__wrapped__)
    outcome = run_as_macos("print(42)")
    assert outcome.output == b"42\n"
    assert "(deny network*) (deny file-write*)" in outcome.stderr
    assert f'(deny file-read-data (subpath "{Path.home().resolve()}"))' in outcome.stderr


def test_without_a_sandbox_programs_still_run_and_doctor_says_so(monkeypatch):
    monkeypatch.setattr(macos, "can_sandbox", lambda: False)
    assert run_as_macos("pass").ok
    assert not macos.protections()["no TCP"]


def test_a_toolchain_inside_the_home_folder_stays_readable():
    rules = macos.profile([], [Path("/Users/a/.pyenv")], [Path("/Users/a")])
    assert rules.index("(deny file-read-data") < rules.index(
        '(allow file-read-data (subpath "/Users/a/.pyenv"'
    )


@pytest.mark.skipif(sys.platform != "linux", reason="relies on Linux counting in KB")
def test_peak_memory_is_read_as_bytes(monkeypatch):
    monkeypatch.setattr(macos, "can_sandbox", lambda: False)
    monkeypatch.setattr("study.process.watch._sample", lambda pids: (0.0, 0))
    assert 50 <= run_as_macos("x = b'x' * 50 * 2**20").memory_kb < 100


def test_a_limit_that_the_system_refuses_is_passed_over(tmp_path):
    request = {
        "streams": ["/dev/null"],
        "folder": str(tmp_path),
        "rlimits": {"RLIMIT_STACK": 1},
        "argv": ["/bin/echo", "ran"],
        "env": {},
    }
    code = f"import resource\ndef refuse(*_): raise ValueError\nresource.setrlimit = refuse\nfrom study.process import launcher\nlauncher._become({request}, None)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).stdout == b"ran\n"


def test_the_stack_is_set_by_the_linker(monkeypatch):
    monkeypatch.setattr(table, "system_name", lambda: "macos")
    assert table.Languages()["cpp"].stack == ("-Wl,-stack_size,0x10000000",)
