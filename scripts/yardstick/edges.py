"""Measures how far each renderer's pixels are from the true means, on the panels of docs/pictures/edges.svg."""

import argparse
import shutil
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import skia  # type: ignore[import-not-found]
from numpy.typing import NDArray
from options import executable, work_folder
from PIL import Image, ImageColor
from programs import exit_with, run

Numbers = NDArray[np.float64]

DRAWING = Path(__file__).resolve().parents[2] / "docs/pictures/edges.svg"
SIDE = 48
SCANLINES = 512  # In each row of pixels. Along a scanline the truth is exact.


@dataclass
class Shape:
    edges: Numbers  # Rows of x0, y0, x1, y1.
    color: Numbers
    rule: int  # The bits of a winding number that count.


def sides(polygon: Numbers) -> Numbers:
    return np.hstack([polygon, np.roll(polygon, -1, axis=0)])


def capsule(start: Numbers, end: Numbers, radius: float) -> Numbers:
    half_turn = np.linspace(-np.pi / 2, np.pi / 2, 33) + np.arctan2(*(end - start)[::-1])
    cap = radius * np.column_stack([np.cos(half_turn), np.sin(half_turn)])
    return sides(np.vstack([end + cap, start - cap]))


def shape(element: ElementTree.Element) -> Shape:
    """A filled polygon, or a polyline with round joins and caps."""
    points = np.array(element.attrib["points"].split(), float).reshape(-1, 2)
    color = np.array(ImageColor.getrgb(element.get("stroke") or element.attrib["fill"]), float)
    if "stroke" in element.attrib:
        radius = float(element.attrib["stroke-width"]) / 2
        return Shape(np.vstack([capsule(a, b, radius) for a, b in pairwise(points)]), color, -1)
    return Shape(sides(points), color, 1 if element.get("fill-rule") == "evenodd" else -1)


def true_means(shapes: list[Shape]) -> Numbers:
    """On white."""
    x0, y0, x1, y1 = np.vstack([each.edges for each in shapes]).T
    owners = np.repeat(np.eye(len(shapes), dtype=int), [len(each.edges) for each in shapes], axis=0)
    turns = owners * np.where(y1 > y0, 1, -1)[:, None]
    rules = np.array([each.rule for each in shapes])
    colors = np.vstack([[255, 255, 255], *(each.color for each in shapes)])
    means = np.zeros((SIDE, SIDE, 3))
    for y in (np.arange(SIDE * SCANLINES) + 0.5) / SCANLINES:
        met = np.flatnonzero((y0 < y) != (y1 < y))
        places = x0[met] + (x1 - x0)[met] * (y - y0[met]) / (y1 - y0)[met]
        inside = turns[met[places.argsort()]].cumsum(axis=0) & rules != 0
        spans = colors[[0, *(inside * np.arange(1, len(colors))).max(axis=1)]]
        ends = np.array([-SIDE, *np.sort(places), 2 * SIDE])
        sums = np.vstack([[0, 0, 0], (spans * np.diff(ends)[:, None]).cumsum(axis=0)])
        means[int(y)] += np.diff([np.interp(np.arange(SIDE + 1), ends, channel) for channel in sums.T]).T / SCANLINES
    return means


def draw_with_skia(picture: Path, width: int) -> None:
    surface = skia.Surface(width, SIDE)
    skia.SVGDOM.MakeFromStream(skia.Stream.MakeFromFile(str(DRAWING))).render(surface.getCanvas())
    surface.makeImageSnapshot().save(str(picture))


def main() -> int:
    parser = argparse.ArgumentParser(prog="benchmark edges", description=__doc__)
    parser.add_argument("--lamina", type=executable, required=True)
    lamina = parser.parse_args().lamina
    panels = ElementTree.parse(DRAWING).findall("{*}g")
    truth = np.hstack([true_means([shape(element) for element in panel]) for panel in panels])
    print("Worst pixel out of 255, and how many are off by more than 4")
    print(f"{'':14}", *(f"{panel.get('id'):>12}" for panel in panels))
    with work_folder(None) as folder:
        picture = folder / "edges.png"

        def show(name: str) -> None:
            errors = np.abs(np.asarray(Image.open(picture).convert("RGB")) - truth).max(axis=2)
            cells = (f"{part.max():.1f} ({(part > 4).sum()})" for part in np.hsplit(errors, len(panels)))
            print(f"{name:14}", *(f"{cell:>12}" for cell in cells))

        commands = {f"lamina {mode}": [lamina, "render", DRAWING, "--antialias", mode, "-o", picture]
                    for mode in ("exact", "area")}
        commands["cairo"] = ["rsvg-convert", DRAWING, "-o", picture]
        if shutil.which("resvg"):
            commands["resvg"] = ["resvg", DRAWING, picture]
        for name, command in commands.items():
            run(command, folder)
            show(name)
        draw_with_skia(picture, truth.shape[1])
        show("skia")
    return 0


if __name__ == "__main__":
    exit_with(main)
