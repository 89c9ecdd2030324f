from pegs import new_pegs, shortest_moves

DISKS, WIDTH, HEIGHT, COLUMNS = 3, 164, 84, 4
COLOURS = ("#bf8700", "#1a7f37", "#0969da")


def frame(number, pegs, caption):
    parts = [f'<text x="82" y="76" fill="#59636e">{caption}</text>']
    for peg, disks in pegs.items():
        middle = 48 * peg - 14
        parts.append(f'<path d="M{middle} 16v42m-22 0h44" stroke="#afb8c1" stroke-width="2"/>')
        parts += [
            f'<rect x="{middle - 7 * disk}" y="{47 - 11 * level}" width="{14 * disk}" height="10" rx="4" '
            f'fill="{COLOURS[disk - 1]}"/>'
            for level, disk in enumerate(disks)
        ]
    row, column = divmod(number, COLUMNS)
    return f'<g transform="translate({column * WIDTH} {row * HEIGHT})">{"".join(parts)}</g>'


def draw():
    """The pegs at the start and after each of the seven moves."""
    pegs = new_pegs(DISKS)
    frames = [frame(0, pegs, f"N = {DISKS}")]
    for number, (start, goal) in enumerate(shortest_moves(DISKS), 1):
        pegs[goal].append(pegs[start].pop())
        frames.append(frame(number, pegs, f"#{number}: {start} → {goal}"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{COLUMNS * WIDTH}" height="{2 * HEIGHT + 6}" '
        'font-family="sans-serif" font-size="12" text-anchor="middle">'
        '<title>The moves for three disks</title><rect width="100%" height="100%" rx="8" fill="#fff"/>'
        f"{''.join(frames)}</svg>\n"
    )
