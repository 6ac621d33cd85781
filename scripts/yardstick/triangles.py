"""Flattens a 3D workload to textured triangles, as the list that drivers/llvmpipe.c reads."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from cube_map import FACES
from shapes import header
from transforms import placement

UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])
XYW = [0, 1, 3]


@dataclass
class Batch:
    image: str
    repeat: bool
    matrix: np.ndarray  # To homogeneous pixels.
    vertices: np.ndarray  # Rows of x y z w u v.
    triangles: np.ndarray


def _corners(width: float, height: float) -> np.ndarray:
    return np.hstack([UNIT_SQUARE * [width, height], [[0, 1]] * 4])


def _polygon(image: str, matrix: np.ndarray, vertices: np.ndarray) -> Batch:
    fan = np.array([[0, i, i + 1] for i in range(1, len(vertices) - 1)])
    return Batch(image, False, matrix, vertices, fan)


def _clip(vertices: np.ndarray, window: np.ndarray) -> np.ndarray:
    """The part of a polygon inside a convex, clockwise window; both in homogeneous pixels."""
    for edge in np.cross(window[:, XYW], np.roll(window[:, XYW], -1, axis=0)):
        inside = vertices[:, XYW] @ edge
        kept = []
        for i in range(len(vertices)):
            if (inside[i - 1] < 0) != (inside[i] < 0):
                share = inside[i - 1] / (inside[i - 1] - inside[i])
                kept.append(vertices[i - 1] + share * (vertices[i] - vertices[i - 1]))
            if inside[i] >= 0:
                kept.append(vertices[i])
        vertices = np.array(kept).reshape(-1, 6)
    return vertices


def _sky(files: dict[str, str], view: np.ndarray, window: np.ndarray) -> Iterator[Batch]:
    """The faces seen through `window`; `view` takes a direction to homogeneous pixels."""
    for name, (centre, *axes) in FACES.items():
        corners = (centre + (2 * UNIT_SQUARE - 1) @ axes) @ view.T
        corners[:, 2] = 0
        seen = _clip(np.hstack([corners, UNIT_SQUARE]), window)
        if len(seen) >= 3:
            yield _polygon(files[name], np.eye(4), seen)


def _mirrors(layers: list[dict[str, Any]], camera: np.ndarray, size: list[int]) -> Iterator[Batch]:
    """A skybox, then the mirrors of a convex solid, which can reflect nothing but the sky."""
    files = layers[0]["skybox"]
    yield from _sky(files, camera[:, :3], _corners(*size))
    for layer in layers[1:]:
        matrix = placement(layer["frame"], layer["transform"])
        window = _corners(*layer["frame"][2:]) @ (camera @ matrix).T
        if np.linalg.det(window[:3, XYW]) > 0:
            reflection = np.eye(3) - 2 * np.outer(matrix[:3, 2], matrix[:3, 2])
            yield from _sky(files, camera[:, :3] @ reflection, window)


def _mesh(layer: dict[str, Any], camera: np.ndarray) -> Batch:
    mesh = layer["mesh"]
    vertices = np.hstack([mesh["positions"], np.ones((len(mesh["uvs"]), 1)), mesh["uvs"]])
    return Batch(layer["fill"]["image"], True, camera, vertices, np.array(mesh["triangles"]))


def _card(layer: dict[str, Any]) -> Batch:
    vertices = np.hstack([_corners(*layer["frame"][2:]), UNIT_SQUARE])
    return _polygon(layer["image"], placement(layer["frame"], layer["transform"]), vertices)


def flatten(scene: dict[str, Any]) -> tuple[bool, list[Batch]]:
    """Whether the scene needs a depth test, and its batches in drawing order."""
    space = scene["layers"][0]
    if not space.get("preserve3D"):
        return False, [_card(layer) for layer in scene["layers"]]
    camera = placement([0, 0, *scene["size"]], space["sublayerTransform"])
    if "skybox" in space["layers"][0]:
        return False, list(_mirrors(space["layers"], camera, scene["size"]))
    return True, [_mesh(layer, camera) for layer in space["layers"]]


def command_list(scene: dict[str, Any]) -> str:
    depth_tested, batches = flatten(scene)
    images = sorted({batch.image for batch in batches})
    lines = [header(scene, images), f"{depth_tested:d} {len(batches)}"]
    for batch in batches:
        words = [images.index(batch.image), int(batch.repeat), *batch.matrix.ravel().tolist(),
                 len(batch.vertices), *batch.vertices.ravel().tolist(),
                 len(batch.triangles), *batch.triangles.ravel().tolist()]
        lines.append(" ".join(map(str, words)))
    return "\n".join(lines) + "\n"
