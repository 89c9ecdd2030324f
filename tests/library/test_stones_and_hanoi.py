"""The built-in problems that store their tests, held against their closed forms."""

import importlib.util
import json
import re
from inspect import cleandoc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from study.catalog import library
from study.judge.session import Session
from study.judge.suite import Suite
from study.messages import LOCALES
from study.workspace.root import Workspace
from tests.helpers import PROJECT

FOLDERS = [library.FOLDER / name for name, listing in library.listings().items() if listing.stores_tests]
# The largest pile, and the closed form.
SECOND_PLAYER_WINS = {
    "boj-9655": (1000, lambda n: n % 2 == 0),
    "boj-9656": (1000, lambda n: n % 2 == 1),
    "boj-9657": (1000, lambda n: n % 7 in (0, 2)),
    "boj-9658": (1000, lambda n: n % 7 in (1, 3)),
    "boj-9659": (10**12, lambda n: n % 2 == 0),
    "boj-9660": (10**12, lambda n: n % 7 in (0, 2)),
    "stone-game-1to3": (1000, lambda n: n % 4 == 0),
}
_spec = importlib.util.spec_from_file_location("pegs", PROJECT / "problems/boj-11729/pegs.py")
pegs = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(pegs)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
@pytest.mark.slow
def test_the_reference_passes_every_stored_test(empty, monkeypatch, folder):
    monkeypatch.setattr(Suite, "_is_built_in", lambda suite, test: False)
    workspace = Workspace(empty.root)
    problem = workspace.problems[folder.name]
    with Session(workspace) as session:
        assert len(Suite(session, problem).tests()) == len(problem.tests) > 0


def answers(group, name):
    workspace = Workspace(group.root)
    with Session(workspace) as session:
        tests = Suite(session, workspace.problems[name]).tests()
        return {int(test.input()): test.expected() for test in tests}


@pytest.mark.slow
@pytest.mark.parametrize("name", SECOND_PLAYER_WINS)
def test_stone_games_match_their_closed_forms(empty, name):
    largest, second_wins = SECOND_PLAYER_WINS[name]
    found = answers(empty, name)
    assert {*range(1, 21), largest} <= found.keys()
    assert max(found) == largest
    assert found == {n: b"CY\n" if second_wins(n) else b"SK\n" for n in found}


@pytest.mark.parametrize(("name", "largest"), [("boj-11729", 20), ("boj-1914", 100)])
def test_hanoi_counts_and_lists_its_moves(empty, name, largest):
    found = answers(empty, name)
    assert max(found) == largest
    for disks, answer in found.items():
        count, _, _ = answer.partition(b"\n")
        assert int(count) == 2**disks - 1
        assert answer.count(b"\n") == (2**disks if disks <= 20 else 1)


def test_hanoi_as_a_function(empty):
    found = answers(empty, "programmers-12946")
    assert json.loads(found[2]) == [[1, 2], [1, 3], [2, 3]]
    assert len(json.loads(found[15])) == 2**15 - 1


@given(st.integers(1, 6), st.data())
def test_any_change_to_the_shortest_moves_is_rejected(disks, data):
    moves = list(pegs.shortest_moves(disks))
    assert pegs.fault_in(disks, moves) is None
    position = data.draw(st.integers(0, len(moves) - 1))
    any_move = st.tuples(st.integers(0, 4), st.integers(0, 4))
    instead = data.draw(st.lists(any_move, max_size=2).filter(lambda new: new != [moves[position]]))
    complaint = pegs.fault_in(disks, moves[:position] + instead + moves[position + 1 :])
    assert complaint.keys() == set(LOCALES)


def test_an_illegal_move_is_explained_with_the_pegs():
    assert pegs.fault_in(3, [(1, 3), (1, 2), (3, 2), (1, 2)]) == {
        "en": cleandoc("""
            move 4 puts disk 3 on disk 1
            peg 1 | 3
            peg 2 | 2 1
            peg 3 |
        """),
        "ko": cleandoc("""
            4번째 이동이 3번 원판을 더 작은 1번 원판 위에 올립니다
            기둥 1 | 3
            기둥 2 | 2 1
            기둥 3 |
        """),
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    ("problem", "code", "english", "korean"),
    [
        ("boj-11729", "print(9)", "the first line should be the number of moves", "첫째 줄"),
        ("boj-11729", "print(1); print('1->3')", "line 2 should be a move", "2번째 줄"),
        ("hanoi-trace", "print('done')", "no line looks like a move", "줄이 없습니다"),
        ("programmers-12946", "def solution(n): return [1, 3]", "should return a list", "쌍의 배열"),
    ],
)
def test_the_checkers_speak_both_languages(empty, problem, code, english, korean):
    message = empty.judge(code, problem=problem).failure.message
    assert english in message.render("en")
    assert korean in message.render("ko")


def test_a_groups_checker_may_build_on_what_the_borrowed_pegs_say(empty):
    settings = cleandoc("""
        title = "Only the moves"
        scripts_from = "boj-11729"
    """)
    checker = cleandoc("""
        from pegs import play

        def check(run):
            moves = [tuple(map(int, line.split())) for line in run.output.splitlines()]
            fault = play(int(run.input), moves)
            return fault and "Oh, " + fault
    """)
    empty.write(
        {
            "problems/moves/problem.toml": settings,
            "problems/moves/checker.py": checker,
            "problems/moves/reference.py": "print(1, 3)",
            "problems/moves/tests/1.in": "1",
        }
    )
    assert empty.judge("print(1, 3)", problem="moves").verdict == "accepted"
    failure = empty.judge("print(2, 3)", problem="moves").failure
    assert str(failure.message).startswith("Oh, move 1 takes a disk from peg 2, which is empty")


@pytest.mark.parametrize(
    ("notation", "count", "verdict"),
    [
        ("{start} -> {goal}", 7, "accepted"),
        ("{start}--(SIZE-1)-->{goal}", 7, "accepted"),
        ("{start} -> {goal}", 8, "wrong-answer"),
        ("{goal} -> {start}", 7, "wrong-answer"),
    ],
)
def test_a_trace_in_the_programs_own_notation(empty, notation, count, verdict):
    code = cleandoc(f"""
        for start, goal in {list(pegs.shortest_moves(3, "A", "B", "C"))}:
            print(f"{notation}")
            print("-----")
        print("{count} moves.")
    """)
    assert empty.judge(code, problem="hanoi-trace").verdict == verdict


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_each_statement_is_in_one_language(folder):
    english, korean = ((folder / name).read_text(encoding="utf-8") for name in ("README.md", "README.ko.md"))
    assert "세요" in korean
    assert not re.search("[가-힣]", re.sub("`.*?`", "", english))
