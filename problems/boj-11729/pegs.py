"""Three pegs, and the rules for moving disks between them."""


def shortest_moves(disks, start=1, spare=2, goal=3):
    if disks:
        yield from shortest_moves(disks - 1, start, goal, spare)
        yield start, goal
        yield from shortest_moves(disks - 1, spare, start, goal)


def count_moves(disks):
    return 2 * count_moves(disks - 1) + 1 if disks else 0


def new_pegs(disks):
    return {1: list(range(disks, 0, -1)), 2: [], 3: []}


def drawn(pegs):
    return "\n".join(f"peg {peg} |{''.join(f' {disk}' for disk in disks)}" for peg, disks in pegs.items())


def play(disks, moves):
    """What is wrong with these moves, with the pegs at that moment, or None."""
    pegs = new_pegs(disks)
    for number, (start, goal) in enumerate(moves, 1):
        if start not in pegs or goal not in pegs or start == goal:
            return f"move {number} goes from peg {start} to peg {goal}, which is no move"
        if not pegs[start]:
            return f"move {number} takes a disk from peg {start}, which is empty\n{drawn(pegs)}"
        if pegs[goal] and pegs[goal][-1] < pegs[start][-1]:
            return f"move {number} puts disk {pegs[start][-1]} on disk {pegs[goal][-1]}\n{drawn(pegs)}"
        pegs[goal].append(pegs[start].pop())
    if len(pegs[3]) < disks:
        return f"after the last move the disks are not all on peg 3\n{drawn(pegs)}"
    if len(moves) > count_moves(disks):
        return f"takes {len(moves)} moves, but {count_moves(disks)} are enough"
    return None
