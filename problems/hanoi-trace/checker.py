import re

from pegs import play

DISKS = 3
PEG = r"(?<![A-Za-z0-9])([A-Ca-c0-3])(?![A-Za-z0-9])"
NAMED = r"(?:(?:peg|rod|tower|pole|stick|기둥)\s*)?"
NOTATIONS = [
    rf"{PEG}\s*(?:-+\s*[(\[][^)\]]*[)\]]\s*)?(?:-*>|=+>|→)\s*{NAMED}{PEG}",
    rf"{PEG}\s+to\s+{NAMED}{PEG}",
    rf"{PEG}\s*(?:번\s*)?(?:기둥|막대)?\s*에서\s*{NAMED}{PEG}",
    rf"^\W*{PEG}[\s,]+{PEG}\W*$",
]
COUNT = (
    r"(\d+)\s*(?:moves|steps|회|번\s*(?:이동|옮|$))|(?:moves|count|total|횟수|총)\D{0,8}(\d+)|^\s*(\d+)\s*$"
)


def move_in(line):
    found = next(filter(None, (re.search(notation, line, re.IGNORECASE) for notation in NOTATIONS)), None)
    return found and (found[1].upper(), found[2].upper())


def check(run):
    lines = [line[:200] for line in run.output.split("\n")]
    named = list(filter(None, map(move_in, lines)))
    if not named:
        return "no line looks like a move, such as 'A -> C' or '1 3'"
    digits = "012" if any("0" in move for move in named) else "123"
    number = {name: position % 3 + 1 for position, name in enumerate("ABC" + digits)}
    if fault := play(DISKS, [(number.get(start), number.get(goal)) for start, goal in named]):
        return fault
    counts = [
        found for line in lines if not move_in(line) and (found := re.search(COUNT, line, re.IGNORECASE))
    ]
    # A program may count as it goes, so only its last count is a claim about the total.
    stated = int(counts[-1][counts[-1].lastindex]) if counts else len(named)
    return None if stated == len(named) else f"says {stated} moves, but makes {len(named)}"
