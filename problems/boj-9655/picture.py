from stones import first_player_wins

CELL, COUNT = 40, 16


def draw():
    """A strip of the first games, filled where the first player wins."""
    cells = []
    for stones in range(1, COUNT + 1):
        left = 8 + CELL * (stones - 1)
        name, fill, ink = (
            ("SK", "#0969da", "#fff") if first_player_wins(stones) else ("CY", "#eaeef2", "#1f2328")
        )
        cells.append(
            f'<text x="{left + 18}" y="20" fill="#59636e">{stones}</text>'
            f'<rect x="{left}" y="28" width="36" height="32" rx="5" fill="{fill}"/>'
            f'<text x="{left + 18}" y="49" fill="{ink}">{name}</text>'
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{CELL * COUNT + 12}" height="68" '
        'font-family="sans-serif" font-size="13" text-anchor="middle">'
        f'<title>The winner for N = 1 to {COUNT}</title><rect width="100%" height="100%" rx="8" fill="#fff"/>'
        f"{''.join(cells)}</svg>\n"
    )
