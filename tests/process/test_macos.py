"""macOS's branches, simulated on any POSIX system."""

import os
import shutil
import sys
from inspect import cleandoc
from pathlib import Path

import psutil
import pytest

from study.languages import table, toolchain
from study.languages.packages import packages
from study.process import macos, watch
from study.process.spec import Protection
from tests.helpers import needs, posix_only
from tests.process.running import run_python

pytestmark = posix_only


def run_as_macos(code):
    return run_python(code, platform=macos.MacOS())


def test_commands_run_under_the_sandbox_profile(tmp_path, monkeypatch):
    shows_its_profile = cleandoc("""
        #!/bin/sh
        echo "$2" >&2
        shift 2
        exec "$@"
    """)
    stand_in = tmp_path / "sandbox-exec"
    stand_in.write_text(shows_its_profile)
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
    assert not macos.MacOS().protections()[Protection.NO_TCP]


def test_a_toolchain_inside_the_home_folder_stays_readable():
    rules = macos.profile(writable=[], readable=[Path("/Users/a/.pyenv")], hidden=[Path("/Users/a")])
    home_denied = rules.index("(deny file-read-data")
    toolchain_allowed = rules.index('(allow file-read-data (subpath "/Users/a/.pyenv"')
    assert home_denied < toolchain_allowed


@pytest.mark.skipif(sys.platform != "linux", reason="relies on Linux counting in KB")
def test_peak_memory_is_read_as_bytes(monkeypatch):
    monkeypatch.setattr(macos, "can_sandbox", lambda: False)
    monkeypatch.setattr(watch, "_read_processes", lambda pids: watch._Reading(cpu_s=0, memory_kb=0))
    assert 50 <= run_as_macos("hoard = b'x' * 50 * 2**20").memory_kb < 100


def test_the_stack_is_set_by_the_linker(monkeypatch):
    monkeypatch.setattr(table, "system_name", lambda: "macos")
    assert table.Languages()["cpp"].stack == ("-Wl,-stack_size,0x10000000",)


def test_a_process_whose_environment_is_withheld_is_passed_over(monkeypatch, tmp_path):
    asked = []

    def withheld(process):
        asked.append(process.pid)
        raise SystemError

    monkeypatch.setattr(psutil.Process, "environ", withheld)
    macos.MacOS().kill_strays(tmp_path)
    assert len(asked) > 1


def test_signals_stay_inside_the_sandbox():
    assert "(deny signal) (allow signal (target same-sandbox))" in macos.profile([], [], [])


@pytest.mark.slow
def test_java_runs_from_behind_the_systems_stubs(group, tmp_path, monkeypatch):
    needs("java")
    jdk = Path(shutil.which("javac")).resolve().parents[1]
    stub = "#!/bin/sh\necho 'Unable to locate a Java Runtime.' >&2\nexit 1\n"
    programs = {"javac": stub, "java": stub, "java_home": f"#!/bin/sh\necho {jdk}\n"}
    group.write({f"../stubs/{name}": text for name, text in programs.items()})
    for name in programs:
        (tmp_path / "stubs" / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'stubs'}:{os.environ['PATH']}")
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setattr(toolchain, "STUB_FOLDER", str(tmp_path / "stubs"))
    monkeypatch.setitem(
        packages()["java"].installation.finders, "JAVA_HOME", str(tmp_path / "stubs/java_home")
    )
    doubler = "System.out.println(2 * new java.util.Scanner(System.in).nextInt());"
    code = f"class Main {{ public static void main(String[] args) {{ {doubler} }} }}"
    assert group.judge(code, "java").verdict == "accepted"
    assert jdk in toolchain.locate(table.Languages()["java"]).readable
