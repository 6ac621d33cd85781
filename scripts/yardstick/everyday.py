"""The workloads of small things: what interfaces, charts, maps, clip art and pages are made of."""

from collections.abc import Iterable
from itertools import pairwise, product
from pathlib import Path
from typing import Any

import numpy as np
from numpy.random import Generator
from sketch import HEIGHT, WIDTH, Layer, color, heading, polygon, spot, verb

ASCENT = 1901 / 2048  # Of DejaVu Sans, in ems: how far the baseline lies below a text layer's top.
LETTERS = list("eeeeeetttttaaaaooooiiiinnnnsssshhhrrrddllccuummwffggyppbvkjxqz")


def _ring(count: int) -> np.ndarray:
    return np.exp(2j * np.pi * np.arange(count) / count)


def _curve(points: np.ndarray) -> str:
    """A smooth closed path through the points, with one cubic from each to the next."""
    before, after = np.arange(-1, len(points) - 1), np.arange(1 - len(points), 1)
    handles = (points[after] - points[before]) / 6
    cubics = np.array([points + handles, (points - handles)[after], points[after]]).T.tolist()
    return verb("M", points[0]) + "".join(verb("C", *cubic) for cubic in cubics) + "Z"


def _stroke(paint: str, width: float) -> dict[str, Any]:
    return {"paint": paint, "width": round(width, 2), "join": "miter", "cap": "butt", "miterLimit": 4}


def _half_opaque(rng: Generator) -> str:
    """A colour that is opaque half of the time."""
    return color(rng, min(1, rng.uniform(0.3, 1.7)))


def boxes(rng: Generator, folder: Path) -> Iterable[Layer]:
    """In turn: on whole pixels, off them, and off them with round corners."""
    for index in range(20_000):
        corner, size = spot(rng) - (14 + 14j), rng.uniform(8, 48, 2)
        frame = np.round([corner.real, corner.imag, *size], 2 if index % 3 else 0).tolist()
        rounding = {"cornerRadius": round(rng.uniform(2, min(size) * 0.45), 2)} if index % 3 == 2 else {}
        yield {"frame": frame, "background": _half_opaque(rng), **rounding}


def specks(rng: Generator, folder: Path) -> Iterable[Layer]:
    """Blobs and polygons in turn; a fifth are stroked and not filled."""
    for index in range(30_000):
        count = int(rng.integers(4, 8) if index % 2 else rng.integers(3, 7))
        unit = _ring(count) * heading(rng) * rng.uniform(0.6, 1, count)
        points = spot(rng) + unit * rng.uniform(8, 16) / max(np.ptp(unit.real), np.ptp(unit.imag))
        paint = _half_opaque(rng)
        yield {"path": _curve(points) if index % 2 else polygon(points),
               **({"fill": paint} if index % 5 else {"stroke": _stroke(paint, rng.uniform(1, 2))})}


def _border(rng: Generator, start: complex, end: complex) -> np.ndarray:
    """A ragged line of short edges, with both of its ends."""
    count = int(abs(end - start) * rng.uniform(0.8, 2.3)) + 2
    along = np.linspace(0, 1, count + 1)
    steps = np.convolve(rng.normal(0, rng.uniform(0.1, 0.4), count + 3), np.ones(3), "valid")
    walk = np.cumsum(steps) - steps[0]
    sideways = (walk - along * walk[-1]) * np.sin(np.pi * along) ** 0.5 * 0.7
    return start + (end - start) * (along + 1j * sideways / abs(end - start))


def regions(rng: Generator, folder: Path) -> Iterable[Layer]:
    """The cells of a warped grid, each of which shares its borders with its neighbours."""
    columns, rows = 73, 41
    x, y = np.meshgrid(np.linspace(0, 1, columns + 1), np.linspace(0, 1, rows + 1), indexing="ij")
    u, v = (t + 0.06 * np.sin(2 * np.pi * t) * np.sin(2 * np.pi * (other + rng.random()))
            for t, other in ((x, y), (y, x)))
    corners = u * WIDTH + v * HEIGHT * 1j + rng.uniform(-6, 6, (*x.shape, 2)) @ [1, 1j]
    across = [[_border(rng, *ends) for ends in zip(a, b)] for a, b in pairwise(corners)]
    down = [[_border(rng, *ends) for ends in pairwise(line)] for line in corners]
    for i, j in product(range(columns), range(rows)):
        sides = across[i][j], down[i + 1][j], across[i][j + 1][::-1], down[i][j][::-1]
        yield {"path": polygon(np.concatenate([side[:-1] for side in sides])),
               "fill": "#" + bytes(rng.integers(130, 256, 3).tolist()).hex(),
               "stroke": _stroke("#333333", 0.5)}


def _leaf(rng: Generator, radius: float) -> np.ndarray:
    """Points some pixels apart around a lobed, bent shape, which may be plump or a sliver."""
    ring = _ring(int(5 + radius**0.8 * rng.uniform(1, 2.5)))
    lobes = sum((heading(rng) * ring**k).real * 0.4 / k for k in range(2, min(len(ring) // 3, 40)))
    outline = ring * np.exp(lobes)
    slim = outline.real + 1j * outline.imag * 0.12 ** rng.random()
    return radius * (slim + 1j * rng.uniform(-0.5, 0.5) * slim.real**2)


def drawing(rng: Generator, folder: Path) -> Iterable[Layer]:
    """Eight figures, each with a palette: a few large shapes under ever more and smaller ones."""
    for figure in range(8):
        centre = complex((figure % 4 + 0.5) * WIDTH / 4, (figure // 4 + 0.5) * HEIGHT / 2)
        palette, grain = [color(rng, 1)[:7] for _ in range(6)], heading(rng)
        for rank in range(1, 251):
            radius = 330 * rank**-0.6 * 0.25 ** (rng.random() * min(1, rank / 20))
            offset = heading(rng) * rng.random() ** 0.5 * max(0, 280 - radius)
            points = centre + offset + _leaf(rng, radius) * grain * np.exp(1j * rng.normal(0, 0.7))
            outline = {} if rank % 3 else {"stroke": _stroke("#201810", rng.uniform(0.4, 1.5))}
            yield {"path": _curve(points), "fill": rng.choice(palette) + ("ff" if rank % 4 else "90"),
                   **outline}


def text(rng: Generator, folder: Path) -> Iterable[Layer]:
    """Baselines lie on whole pixels, where Skia puts them, and frames are too wide for lines to wrap."""
    def word() -> str:
        letters = "".join(rng.choice(LETTERS, rng.integers(2, 12)))
        return (letters.title() if rng.random() < 0.1 else letters) + rng.choice([*",.", *[""] * 14])

    for baseline in range(18, HEIGHT - 4, 14):
        line = " ".join(word() for _ in range(60))[:296].strip()
        yield {"frame": [10, round(baseline - 12 * ASCENT, 3), 2 * WIDTH, 14], "text": line,
               "font": {"family": "DejaVu Sans", "size": 12}, "fill": "#000000"}


def shadows(rng: Generator, folder: Path) -> Iterable[Layer]:
    for index, sigma in enumerate(rng.permutation(np.linspace(3, 10, 50)).round(2).tolist()):
        left, top, right, bottom = rng.integers(14, 28, 4).tolist()
        yield {"frame": [index % 10 * 192 + left, index // 10 * 216 + top,
                         192 - left - right, 216 - top - bottom],
               "background": color(rng, 1), "cornerRadius": int(rng.integers(8, 21)),
               "shadow": {"color": "#00000066", "blur": sigma, "offset": [0, round(sigma * 0.6)]}}
