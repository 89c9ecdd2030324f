import shlex

import pytest

from tests.helpers import DOUBLER, FORGETS_ONE_COLUMN, OVERFLOW, PARITY, fenced, needs, writeup

MINE = "submissions/member-a/double/solution.py"


def repeat_of(text):
    """The arguments of the command that a failure ends with."""
    _, _, command = text.partition("Run it again: study ")
    return shlex.split(command.split("\n")[0])


def test_a_loose_file_runs_on_standard_input_with_no_tests(empty):
    empty.write({"a.py": "import sys\nprint('thinking', file=sys.stderr)\n" + DOUBLER})
    done = empty.study("run", "a.py", stdin="21\n")
    assert done.stdout == "42\n"
    assert done.stderr.startswith("thinking\nfinished  a.py")


@pytest.mark.parametrize("saved", [b"21", b"21\r\n", "21\r\n".encode("utf-16"), "21\n".encode("utf-8-sig")])
def test_an_input_file_is_read_however_it_was_saved(empty, saved):
    empty.write({"a.py": "print(repr(input()))", "in.txt": saved})
    assert empty.study("run", "a.py", "--input", "in.txt").stdout == "'21'\n"


def test_a_test_is_judged(group):
    group.write({MINE: "print(4)"})
    assert group.study("run", MINE, "--test", "small").stderr.startswith("accepted")
    done = group.study("run", MINE, "--test", "large", status=1)
    assert done.stdout == "4\n"
    assert "should be '42', but is '4'" in done.stderr
    assert "Did you mean large?" in group.study("run", MINE, "--test", "larg", status=2).stderr
    assert "only one of" in group.study("run", MINE, "--test", "small", "--input", MINE, status=2).stderr


def test_a_crash_shows_its_whole_traceback_under_the_members_file_name(empty):
    empty.write({"mine.py": "def half(n):\n    return n // 0\nprint('so far')\nhalf(1)\n"})
    done = empty.study("run", "mine.py", status=1)
    assert done.stdout == "so far\n"
    assert 'File "mine.py", line 4' in done.stderr and "start.py" not in done.stderr
    assert "line 2: ZeroDivisionError" in done.stderr


def test_a_compile_error_is_shown(empty):
    done = empty.write({"a.py": "print(1\n"}).study("run", "a.py", status=1)
    assert done.stderr.startswith("compile-error")


@pytest.mark.parametrize("typed", ["[1, 2]\n3\n", "items = [1, 2], times = 3", "times = 3, items = [1, 2]"])
def test_a_function_with_no_signature_takes_its_arguments_as_they_are_typed(empty, typed):
    empty.write({"a.py": "def solution(items, times):\n    print('called')\n    return items * times\n"})
    assert empty.study("run", "a.py", stdin=typed).stdout == "called\nreturns [1,2,1,2,1,2]\n"
    assert "items, times" in empty.study("run", "a.py", stdin="1 2 three", status=2).stderr
    assert "items, times" in empty.study("run", "a.py", stdin="items = [1], tims = 3", status=2).stderr


def test_what_it_prints_cannot_drive_a_terminal_or_a_workflow(empty):
    empty.write({"a.py": "print('\\x1b[2J\\n::error::x')"})
    assert empty.study("run", "a.py").stdout == "\\x1b[2J\n: :error::x\n"


def test_a_failure_ends_with_the_command_that_repeats_it(group):
    group.write({"my answer (1).py": "print(4)"})
    repeat = repeat_of(group.study("check", "my answer (1).py", "--problem", "double", status=1).stdout)
    assert repeat == ["run", "my answer (1).py", "--test", "large", "--problem", "double"]
    assert "should be '42'" in group.study(*repeat, status=1).stderr


def test_an_input_that_was_made_smaller_is_repeated_after_an_edit_and_on_another_machine(group, tmp_path):
    path = "submissions/member-a/programmers-12900/solution.py"
    wrong = FORGETS_ONE_COLUMN.replace("ways[-1]\n", "ways[n - 1] + (n > 20)\n")
    (checked,) = group.write({path: wrong}).solutions("check", status=1)
    failure = checked["failure"]
    assert failure["test"].endswith("-shrunk")
    _, *repeat = checked["repeat"]
    elsewhere = group.study(*repeat, status=1, STUDY_CACHE_DIR=str(tmp_path / "other"))
    assert elsewhere.stdout == f"returns {failure['actual']}\n"
    group.write({path: wrong.replace(" + (n > 20)", "")})
    assert group.study(*repeat).stdout == f"returns {failure['expected']}\n"


def test_one_of_several_programs_in_a_file_is_named_by_its_line(group):
    post = "submissions/member-a/double/README.md"
    group.write({post: writeup("double") + fenced("print(int(input()) + 2)", "python"), MINE: DOUBLER})
    assert group.study("run", "submissions/member-a/double", stdin="5").stdout == "10\n"
    assert group.study("run", f"{post}:17", stdin="5").stdout == "7\n"


def test_a_problems_name_stands_for_the_users_own_solution(group):
    theirs = "submissions/member-b/boj-9655/solution.py"
    group.commit({theirs: "print('theirs')", "submissions/member-a/boj-9655/solution.py": PARITY})
    assert group.study("run", "stone-game", stdin="1").stdout == "SK\n"
    assert [one["member"] for one in group.solutions("stress", "stone-game", "--seconds", "0")] == [
        "member-a"
    ]
    group.git("config", "user.name", "member-c")
    group.git("config", "user.email", "c@example.com")
    assert theirs in group.study("run", "stone-game", status=2).stderr


@pytest.mark.slow
def test_undefined_behaviour_is_repeated(group):
    needs("cpp")
    group.write({"submissions/member-a/boj-9655/solution.cpp": OVERFLOW})
    repeat = repeat_of(group.study("check", status=1).stdout)
    assert group.study(*repeat, status=1).stderr.startswith("undefined-behaviour")


def test_a_program_with_files_of_its_own_shows_its_output(empty):
    empty.write({"a.py": "open('output.txt', 'w').write(input() * 2)"})
    assert empty.study("run", "a.py", stdin="ab").stdout == "abab\n"


def test_the_members_own_lines_are_never_taken_for_the_runtimes(empty):
    done = empty.write({"a.py": "import sys\nprint('node: 3', file=sys.stderr)\nprint('::1')"}).study(
        "run", "a.py"
    )
    assert (done.stdout, done.stderr.split("\n")[0]) == ("::1\n", "node: 3")


def test_each_approach_in_a_file_repeats_its_own_input(group):
    right = FORGETS_ONE_COLUMN.replace("ways[-1]\n", "ways[n - 1]\n")
    approaches = (right.replace("[n - 1]", f"[n - 1] + (n > {least})") for least in (20, 21))
    group.write({"submissions/member-a/programmers-12900/solution.py": "\n".join(approaches)})
    for checked in group.solutions("check", status=1):
        _, *repeat = checked["repeat"]
        assert group.study(*repeat, status=1).stdout == f"returns {checked['failure']['actual']}\n"
