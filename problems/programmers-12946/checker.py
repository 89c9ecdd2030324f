import json

from pegs import play


def is_move(value):
    return isinstance(value, list) and [type(peg) for peg in value] == [int, int]


def check(run):
    moves = json.loads(run.output or "null")
    if not isinstance(moves, list) or not all(map(is_move, moves)):
        return f"should return a list of [from, to] pairs, but returns {run.output[:40] or 'nothing'}"
    return play(int(run.input), moves)
