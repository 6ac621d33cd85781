"""Writes scenes of one kind of shape at one size, after the kinds in Blend2D's own benchmark."""

import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.random import Generator
from sketch import Layer, color, heading, polygon, rounded_rectangle

CANVAS = 512  # Small, so that clearing it and encoding it take little of the time.
COUNTS = {8: 4000, 16: 3000, 32: 2000, 64: 1000, 128: 500, 256: 200}  # By size; a frame takes some ms.
UNIT_SQUARE = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j]) / 2


def _corner(rng: Generator, size: int) -> complex:
    return complex(*rng.uniform(0, CANVAS - size, 2))


def _square(rng: Generator, size: int, aligned: bool = False, rounded: bool = False, rotated: bool = False) -> Layer:
    """An upright square also has a frame, so that it can be drawn as a box."""
    corner, digits = _corner(rng, size), 0 if aligned else 2
    x, y = round(corner.real, digits), round(corner.imag, digits)
    centre, turn = complex(x + size / 2, y + size / 2), heading(rng) if rotated else 1
    radius = round(size * rng.uniform(0.1, 0.45), 2) if rounded else 0
    path = (rounded_rectangle(centre, size / 2, size / 2, radius, turn) if rounded
            else polygon(centre + turn * size * UNIT_SQUARE))
    box = {"frame": [x, y, size, size], **({"cornerRadius": radius} if rounded else {})}
    return {"path": path, **({} if rotated else {"box": box})}


def _scribble(rng: Generator, size: int, points: int) -> Layer:
    return {"path": polygon(_corner(rng, size) + rng.uniform(0, size, (points, 2)) @ [1, 1j])}


def _filled(shape: Layer, paint: str, rule: str = "nonzero") -> Layer:
    """Both programs have a faster way for boxes than for paths, and a user would take it."""
    if "box" in shape:
        return {**shape["box"], "background": paint}
    return {"path": shape["path"], "fill": paint, "fillRule": rule}


def _stroked(shape: Layer, paint: str) -> Layer:
    return {"path": shape["path"],
            "stroke": {"paint": paint, "width": 2, "join": "miter", "cap": "butt", "miterLimit": 4}}


@dataclass
class Kind:
    outline: Callable[[Generator, int], Layer]
    style: Callable[[Layer, str], Layer]
    cost: int = 1  # Divides the count.


def _kinds() -> dict[str, Kind]:
    simple = {"aligned-rect": partial(_square, aligned=True),
              "unaligned-rect": partial(_square),
              "rotated-rect": partial(_square, rotated=True),
              "rounded-rect": partial(_square, rounded=True),
              "rotated-rounded-rect": partial(_square, rounded=True, rotated=True),
              "triangle": partial(_scribble, points=3)}
    fills = {f"fill-{name}": Kind(outline, _filled) for name, outline in simple.items()}
    strokes = {f"stroke-{name}": Kind(outline, _stroked) for name, outline in simple.items()}
    for points in 10, 20, 40:
        outline, cost = partial(_scribble, points=points), points // 5
        for rule in "nonzero", "evenodd":
            fills[f"fill-polygon{points}-{rule}"] = Kind(outline, partial(_filled, rule=rule), cost)
        strokes[f"stroke-polygon{points}"] = Kind(outline, _stroked, cost)
    return fills | strokes


KINDS = _kinds()


def write(name: str, size: int, file: Path, seed: int) -> dict[str, Any]:
    """Every colour is translucent, so that no shape can be skipped for lying under another."""
    rng, kind = np.random.default_rng([seed, size, zlib.crc32(name.encode())]), KINDS[name]
    layers = [kind.style(kind.outline(rng, size), color(rng, rng.uniform(0.1, 0.9)))
              for _ in range(COUNTS[size] // kind.cost)]
    scene = {"version": 1, "size": [CANVAS, CANVAS], "background": "#f4f1ea", "layers": layers}
    file.write_text(json.dumps(scene, separators=(",", ":")))
    return scene
