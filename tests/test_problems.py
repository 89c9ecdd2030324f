"""The built-in problems, held against their closed forms."""

import importlib.util
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from study.judge import suite
from study.judge.session import Session
from study.judge.suite import Suite
from study.workspace.root import Workspace
from tests.helpers import PROJECT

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


@pytest.mark.parametrize("folder", sorted(PROJECT.glob("problems/*/")), ids=lambda folder: folder.name)
def test_the_reference_passes_every_stored_test(empty, monkeypatch, folder):
    monkeypatch.setattr(suite, "_SHIPPED", empty.root)
    workspace = Workspace(empty.root)
    problem = workspace.problems[folder.name]
    with Session(workspace) as session:
        assert len(Suite(session, problem).tests()) == len(problem.tests) > 0


def answers(group, name):
    workspace = Workspace(group.root)
    with Session(workspace) as session:
        return {
            int(test.input()): test.expected() for test in Suite(session, workspace.problems[name]).tests()
        }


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
        assert int(answer.partition(b"\n")[0]) == 2**disks - 1
        assert answer.count(b"\n") == (2**disks if disks <= 20 else 1)


def test_hanoi_as_a_function(empty):
    found = answers(empty, "programmers-12946")
    assert json.loads(found[2]) == [[1, 2], [1, 3], [2, 3]]
    assert len(json.loads(found[15])) == 2**15 - 1


@given(st.integers(1, 6), st.data())
def test_any_change_to_the_shortest_moves_is_rejected(disks, data):
    moves = list(pegs.shortest_moves(disks))
    assert pegs.play(disks, moves) is None
    position = data.draw(st.integers(0, len(moves) - 1))
    other = data.draw(
        st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), max_size=2).filter(
            lambda new: new != [moves[position]]
        )
    )
    assert pegs.play(disks, moves[:position] + other + moves[position + 1 :])


def test_an_illegal_move_is_explained_with_the_pegs():
    said = pegs.play(3, [(1, 3), (1, 2), (3, 2), (1, 2)])
    assert said == "move 4 puts disk 3 on disk 1\npeg 1 | 3\npeg 2 | 2 1\npeg 3 |"


@pytest.mark.parametrize(
    ("notation", "count", "verdict"),
    [
        ("{} -> {}", 7, "accepted"),
        ("{}--(SIZE-1)-->{}", 7, "accepted"),
        ("{} -> {}", 8, "wrong-answer"),
        ("{1} -> {0}", 7, "wrong-answer"),
    ],
)
def test_a_trace_in_the_programs_own_notation(empty, notation, count, verdict):
    lines = [
        notation.format("_ABC"[start], "_ABC"[goal]) + "\n-----" for start, goal in pegs.shortest_moves(3)
    ]
    text = "\n".join([*lines, f"{count} moves."])
    assert empty.judge(f"print({text!r})", problem="hanoi-trace").verdict == verdict
