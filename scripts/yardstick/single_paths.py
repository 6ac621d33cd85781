"""Draws the longest path of each of some clip-art files by itself, by default and in exact mode, and compares the two."""

import argparse
import random
import re
from pathlib import Path

import numpy as np
from commands import CLIP_ART
from numpy.typing import NDArray
from options import executable, work_folder
from PIL import Image
from programs import exit_with, run

FILES = 200
STYLES = {
    "nonzero": "",
    "even-odd": 'fill-rule="evenodd"',
    "stroked": 'fill="none" stroke="black" stroke-width="1.5" vector-effect="non-scaling-stroke"',
}


def longest_paths(seed: int) -> list[str]:
    files = sorted(CLIP_ART.rglob("*.svg"))
    random.Random(seed).shuffle(files)
    found: list[str] = []
    while len(found) < FILES:
        if paths := re.findall(r'\sd="([^"&]+)"', files.pop().read_text(errors="replace")):
            found.append(max(paths, key=len))
    return found


def svg(data: str, style: str) -> str:
    """With no size, a drawing is as large as what it holds."""
    return f'<svg xmlns="http://www.w3.org/2000/svg"><path {style} d="{data}"/></svg>'


def coverage(lamina: Path, drawing: Path, mode: str) -> NDArray[np.float64]:
    """Without the outermost pixels, where the drawing's own edge is a second shape."""
    picture = drawing.with_suffix(".png")
    run([lamina, "render", drawing, "--width", 500, "--antialias", mode, "-o", picture], drawing.parent)
    return np.asarray(Image.open(picture).convert("RGBA"), float)[1:-1, 1:-1, 3]


def main() -> int:
    parser = argparse.ArgumentParser(prog="benchmark edges", description=__doc__)
    parser.add_argument("--lamina", type=executable, required=True)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    paths = longest_paths(arguments.seed)
    with work_folder(None) as folder:
        drawing = folder / "path.svg"
        for name, style in STYLES.items():
            worst, inks, off, edges = [], [], 0, 0
            for data in paths:
                drawing.write_text(svg(data, style))
                usual, exact = (coverage(arguments.lamina, drawing, mode) for mode in ("area", "exact"))
                errors = np.abs(usual - exact)
                worst.append(errors.max(initial=0))
                inks.append(abs(usual.sum() - exact.sum()) / max(exact.sum(), 255))
                off += int((errors > 4).sum())
                edges += int(((exact > 0) & (exact < 255)).sum())
            print(f"{name:9} worst pixel: median {np.median(worst):.0f}, most {max(worst):.0f}; "
                  f"{off / edges:.2%} of edge pixels off by over 4; ink off by at most {max(inks):.2%}")
    return 0


if __name__ == "__main__":
    exit_with(main)
