from pegs import count_moves, play

MOST_DISKS_WITH_MOVES = 20


def check(run):
    disks, output = int(run.input), run.output.rstrip()
    # The shortest solution is unique, so the reference's own million moves need no replay.
    if disks > 10 and output == run.expected.rstrip():
        return None
    count, *lines = output.split("\n")
    if count.rstrip() != str(count_moves(disks)):
        return f"the first line should be the number of moves, {count_moves(disks)}, but is {count[:40]!r}"
    if disks > MOST_DISKS_WITH_MOVES:
        return (
            f"lists moves, but with more than {MOST_DISKS_WITH_MOVES} disks only the count is wanted"
            if lines
            else None
        )
    readable = {f"{start} {goal}": (start, goal) for start in range(10) for goal in range(10)}
    moves = [readable.get(line.rstrip()) for line in lines]
    if None in moves:
        position = moves.index(None)
        return f"line {position + 2} should be a move such as '1 3', but is {lines[position][:40]!r}"
    return play(disks, moves)
