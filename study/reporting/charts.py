"""Small SVG charts. They bring their own background, so they read on a light page and a dark one."""

import math
from collections.abc import Mapping, Sequence
from html import escape

_COLOURS = ("#0969da", "#cf222e", "#1a7f37", "#8250df", "#bf8700", "#1b7c83")
_DASHES = ("none", "7 4", "2 4")
_INK, _GRID = "#59636e", "#d8dee4"
_FONT = "'Apple SD Gothic Neo','Malgun Gothic','Noto Sans CJK KR',sans-serif"


def _svg(width: int, height: int, title: str, parts: Sequence[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 '
        f'{width} {height}" '
        f'font-family="{_FONT}" font-size="12"><title>{escape(title)}</title>\n'
        '<rect width="100%" height="100%" rx="8" fill="#fff"/>\n' + "\n".join(parts) + "\n</svg>\n"
    )


def _label(x: float, y: float, text: object, anchor: str = "middle", colour: str = _INK) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{escape(str(text))}</text>'


def _power(exponent: int) -> str:
    return f"{10**exponent:,}" if exponent < 6 else f"1e{exponent}"


def growth_chart(
    series: Mapping[str, Sequence[tuple[int, int]]], title: str, x_name: str, y_name: str
) -> str:
    """Steps against size. Both axes are logarithmic, unless the sizes are few."""
    left, right, top, bottom = 64, 420, 34, 196
    largest = max(size for points in series.values() for size, _ in points)
    decades = max(
        1, math.ceil(math.log10(max(steps for points in series.values() for _, steps in points) + 1))
    )
    is_linear = largest <= 100

    def x(size: float) -> float:
        return left + (right - left) * (
            size / largest if is_linear else math.log(max(size, 1)) / math.log(largest)
        )

    def y(steps: float) -> float:
        return bottom - (bottom - top) * math.log10(max(steps, 1)) / decades

    parts = [_label(12, 20, y_name, "start"), _label((left + right) / 2, bottom + 34, x_name)]
    for exponent in range(0, decades + 1, math.ceil(decades / 4)):
        parts += [
            f'<path d="M{left} {y(10**exponent):.0f}H{right}" stroke="{_GRID}"/>',
            _label(left - 8, y(10**exponent) + 4, _power(exponent), "end"),
        ]
    digits = len(str(largest))
    ticks = (
        {size: str(size) for size in range(0, largest + 1, 5 * math.ceil(largest / 25))}
        if is_linear
        else {10**e: _power(e) for e in range(0, digits, math.ceil(digits / 5))}
    )
    parts += [_label(x(size), bottom + 17, name) for size, name in ticks.items()]
    for number, (name, points) in enumerate(list(series.items())[: len(_COLOURS)]):
        stroke = (
            f'fill="none" stroke="{_COLOURS[number]}" stroke-width="2.5" '
            f'stroke-dasharray="{_DASHES[number % 3]}"'
        )
        line, row = " ".join(f"{x(size):.0f},{y(steps):.0f}" for size, steps in points), top + 8 + 22 * number
        parts += [
            f'<polyline points="{line}" {stroke}/>',
            f'<path d="M{right + 18} {row}h24" {stroke}/>',
            _label(right + 48, row + 4, name, "start", "#1f2328"),
        ]
    return _svg(652, 242, title, parts)


def trend_chart(bars: Sequence[tuple[str, int]], title: str) -> str:
    tallest, parts = max(1, *(count for _, count in bars)), [_label(12, 20, title, "start")]
    for number, (name, count) in enumerate(bars):
        middle, height = 34 + 48 * number, round(52 * count / tallest)
        colour = _COLOURS[0] if number == len(bars) - 1 else "#afb8c1"
        parts += [
            f'<rect x="{middle - 15}" y="{98 - height}" width="30" height="{height + 1}" rx="2" '
            f'fill="{colour}"/>',
            _label(middle, 93 - height, count),
            _label(middle, 114, name),
        ]
    return _svg(max(240, 20 + 48 * len(bars)), 124, title, parts)
