from functools import cache

from pegs import count_moves

MOST_DISKS_WITH_MOVES = 20


@cache
def moves(disks, start, spare, goal):
    if not disks:
        return ""
    return f"{moves(disks - 1, start, goal, spare)}{start} {goal}\n{moves(disks - 1, spare, start, goal)}"


disks = int(input())
print(count_moves(disks))
if disks <= MOST_DISKS_WITH_MOVES:
    print(moves(disks, 1, 2, 3), end="")
