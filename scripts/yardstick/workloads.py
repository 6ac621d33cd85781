"""Writes the seeded 1920x1080 scenes and their textures."""

import json
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import everyday
import numpy as np
import textures
from numpy.random import Generator
from PIL import Image
from sketch import (
    HEIGHT,
    KAPPA,
    QUARTERS,
    WIDTH,
    Layer,
    color,
    heading,
    polygon,
    rounded_rectangle,
    spot,
    verb,
)


def _save(image: Image.Image, folder: Path, name: str) -> str:
    image.save(folder / name, compress_level=1)
    return name


def _ellipse(centre: complex, major: complex, minor: complex) -> str:
    def place(point: complex) -> complex:
        return centre + major * point.real + minor * point.imag

    arcs = [[place(q * p) for p in (1 + KAPPA * 1j, KAPPA + 1j, 1j)] for q in QUARTERS]
    return verb("M", place(1)) + "".join(verb("C", *arc) for arc in arcs) + "Z"


def _rounded_shape(rng: Generator) -> tuple[str, complex, float]:
    """A rounded rectangle, every other one turned: its path, centre and larger half size."""
    centre, (a, b) = spot(rng), rng.uniform(40, 220, 2)
    radius = rng.uniform(0.15, 0.9) * min(a, b)
    turn = heading(rng) if rng.random() < 0.5 else 1
    return rounded_rectangle(centre, a, b, radius, turn), centre, max(a, b)


def flowers(rng: Generator, folder: Path) -> Iterable[Layer]:
    for _ in range(200):
        centre, radius = spot(rng), 30 * 10 ** rng.random()
        offset, girth = rng.uniform(0.4, 0.55), rng.uniform(0.1, 0.3)
        petals = radius * heading(rng) * np.exp(2j * np.pi * np.arange(16) / 16)
        path = "".join(_ellipse(centre + p * offset, p / 2, p * 1j * girth) for p in petals)
        yield {"path": path, "fill": color(rng, rng.uniform(0.4, 0.85)), "fillRule": "evenodd"}


def polygons(rng: Generator, folder: Path) -> Iterable[Layer]:
    for index in range(20_000):
        unit = rng.random((rng.integers(3, 11), 2))
        unit = (unit - unit.min(0)) / np.ptp(unit, axis=0) - 0.5
        yield {"path": polygon(spot(rng) + rng.uniform(8, 64) * (unit @ [1, 1j])),
               "fill": color(rng, rng.uniform(0.3, 0.8)),
               "fillRule": ("nonzero", "evenodd")[index % 2]}


def strokes(rng: Generator, folder: Path) -> Iterable[Layer]:
    for index in range(2_000):
        point, step = spot(rng), rng.uniform(10, 45) * heading(rng)
        path = verb("M", point)
        for _ in range(3):  # Three cubics that bend without cusps and meet at corners.
            steps = step * np.exp(1j * np.cumsum(rng.uniform(-1.1, 1.1, 3)))
            controls = point + np.cumsum(steps)
            path += verb("C", *controls)
            point, step = controls[-1], steps[-1] * np.exp(1j * rng.uniform(-1.6, 1.6))
        join, cap = (("round", "round"), ("miter", "butt"))[index % 2]
        yield {"path": path, "stroke": {"paint": color(rng, rng.uniform(0.5, 1)),
                                        "width": round(1.5 * 8 ** rng.random(), 2),
                                        "join": join, "cap": cap, "miterLimit": 4}}


def gradients(rng: Generator, folder: Path) -> Iterable[Layer]:
    for index in range(300):
        path, centre, reach = _rounded_shape(rng)
        # With one alpha for all stops, premultiplied and straight interpolation agree.
        alpha = rng.uniform(0.4, 0.9)
        stops = [[at, color(rng, alpha)] for at in (0, round(rng.uniform(0.3, 0.7), 2), 1)]
        axis = reach * heading(rng)
        a, b = centre - axis, centre + axis
        kind, values = (("linear", [a.real, a.imag, b.real, b.imag]),
                        ("radial", [centre.real, centre.imag, reach]))[index % 2]
        yield {"path": path,
               "fill": {kind: np.round(values, 2).tolist(), "stops": stops, "wrap": "clamp"}}


def image_paint(rng: Generator, folder: Path) -> Iterable[Layer]:
    tiles = [_save(textures.poster(rng, w, h, translucent=i >= 2), folder, f"tile-{i}.png")
             for i, (w, h) in enumerate([(256, 256), (300, 200)] * 2)]
    for index in range(300):
        yield {"path": _rounded_shape(rng)[0],
               "fill": {"image": tiles[index % 4], "scale": round(rng.uniform(0.5, 2), 3),
                        "wrap": "repeat", "filter": "linear"}}


def cards(rng: Generator, folder: Path) -> Iterable[Layer]:
    faces = [_save(textures.poster(rng, 600, 400), folder, f"card-{i}.png") for i in range(8)]
    for index in range(40):
        width = 6 * int(rng.integers(60, 121))
        height = width * 2 // 3
        x, y = int(rng.integers(150, WIDTH - 150)), int(rng.integers(100, HEIGHT - 100))
        tilt, swing, spin = rng.uniform(-1, 1, 3) * (40, 50, 30)
        yield {"frame": [x - width // 2, y - height // 2, width, height],
               "image": faces[index % 8], "fit": "stretch", "filter": "linear",
               "transform": f"perspective(900) rotateX({tilt:.1f}deg) rotateY({swing:.1f}deg)"
                            f" rotateZ({spin:.1f}deg)"}


def mesh(rng: Generator, folder: Path) -> Iterable[Layer]:
    """A tube around a (2, 3) torus knot: 1000 x 50 quads."""
    along, around = 1000, 50
    u, v = np.meshgrid(np.linspace(0, 1, along + 1), np.linspace(0, 1, around + 1), indexing="ij")

    def knot(t: np.ndarray) -> np.ndarray:
        ring = (2 + np.cos(6 * np.pi * t)) * np.exp(4j * np.pi * t)
        return np.dstack([250 * ring.real, 145 * ring.imag, 170 * np.sin(6 * np.pi * t)])

    def unit(vectors: np.ndarray) -> np.ndarray:
        return vectors / np.linalg.norm(vectors, axis=2, keepdims=True)

    tangent = unit(knot(u + 1e-4) - knot(u - 1e-4))
    side = unit(np.cross(tangent, [0, 0, 1]))
    angle = 2 * np.pi * v[..., None]
    tube = 90 * (np.cos(angle) * side + np.sin(angle) * np.cross(tangent, side))
    positions = knot(u) + tube + [WIDTH / 2, HEIGHT / 2, 0]
    first = np.arange(u.size).reshape(u.shape)[:-1, :-1].reshape(-1, 1)
    triangles = first + [0, around + 1, 1, 1, around + 1, around + 2]
    tilt, swing = rng.uniform(12, 24, 2)
    yield {"preserve3D": True,
           "sublayerTransform": f"perspective(1600) rotateX({tilt:.1f}deg) rotateY({swing:.1f}deg)",
           "layers": [{
               "mesh": {"positions": positions.reshape(-1, 3).round(3).tolist(),
                        "triangles": triangles.reshape(-1, 3).tolist(),
                        "uvs": np.dstack([u, v]).reshape(-1, 2).round(4).tolist()},
               "fill": {"image": _save(textures.poster(rng, 4096, 256), folder, "knot.png"),
                        "wrap": "repeat", "filter": "linear"}}]}


def mirror_cube(rng: Generator, folder: Path) -> Iterable[Layer]:
    """At this perspective the sky is enlarged everywhere, so `best` and `linear` agree."""
    sky = {name: _save(face, folder, f"sky-{name}.png")
           for name, face in textures.sky(rng, 1024).items()}
    turns = [f"rotateY({a}deg)" for a in (0, 90, 180, 270)] + ["rotateX(90deg)", "rotateX(-90deg)"]
    mirrors = [{"frame": [680, 260, 560, 560], "transform": f"{turn} translateZ(280)",
                "mirror": 1, "doubleSided": False} for turn in turns]
    tilt, swing = rng.uniform(-30, -22), rng.uniform(28, 40)
    yield {"preserve3D": True,
           "sublayerTransform": f"perspective(1600) rotateX({tilt:.1f}deg) rotateY({swing:.1f}deg)",
           "layers": [{"skybox": sky}, *mirrors]}


Workloads = dict[str, Callable[[Generator, Path], Iterable[Layer]]]
HEAVY: Workloads = {
    "flowers": flowers, "polygons": polygons, "strokes": strokes, "gradients": gradients,
    "image-paint": image_paint, "cards": cards, "mesh": mesh, "mirror-cube": mirror_cube,
}
EVERYDAY: Workloads = {
    "boxes": everyday.boxes, "specks": everyday.specks, "map": everyday.regions,
    "drawing": everyday.drawing, "text": everyday.text, "shadows": everyday.shadows,
}
WORKLOADS = HEAVY | EVERYDAY


def write(name: str, folder: Path, seed: int) -> dict[str, Any]:
    """Writes NAME.json and its textures into `folder`, and returns the scene."""
    rng = np.random.default_rng([seed, zlib.crc32(name.encode())])
    scene = {"version": 1, "size": [WIDTH, HEIGHT], "background": "#f4f1ea",
             "layers": list(WORKLOADS[name](rng, folder))}
    (folder / f"{name}.json").write_text(json.dumps(scene, separators=(",", ":")))
    return scene
