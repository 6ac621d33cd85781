"""Seeded pictures for the workloads: soft colour, hard edges and a little grain."""

import numpy as np
from cube_map import FACES
from numpy.random import Generator
from PIL import Image, ImageDraw


def _waves(rng: Generator, points: np.ndarray, frequencies: list[int]) -> np.ndarray:
    """Colour around 0 that varies smoothly with `points`, with a period of 1 on each axis."""
    color = np.zeros((*points.shape[:2], 3), np.float32)
    for frequency in frequencies:
        direction = rng.integers(-frequency, frequency + 1, points.shape[2]).astype(np.float32)
        wave = np.sin((points @ direction + rng.random()) * (2 * np.pi))
        color += wave[..., None] * (rng.uniform(-55, 55, 3) / frequency**0.5).astype(np.float32)
    return color


def _grid(width: int, height: int) -> np.ndarray:
    """The unit coordinates of each pixel's centre."""
    axes = [(np.arange(count, dtype=np.float32) + 0.5) / count for count in (width, height)]
    return np.dstack(np.meshgrid(*axes))


def _grainy(rng: Generator, color: np.ndarray) -> Image.Image:
    grain = rng.integers(-3, 4, (*color.shape[:2], 1), dtype=np.int8)
    return Image.fromarray(np.clip(color + grain, 0, 255).astype(np.uint8))


def poster(rng: Generator, width: int, height: int, translucent: bool = False) -> Image.Image:
    """Waves that tile, under discs and bars."""
    grid = _grid(width, height)
    image = _grainy(rng, _waves(rng, grid, [1, 1, 2, 3, 5, 9, 17]) + rng.integers(70, 190, 3))
    draw = ImageDraw.Draw(image)
    for index in range(width * height // 12000 + 12):
        size = rng.uniform(0.05, 0.2) * min(width, height)
        x, y = rng.uniform(0, width - size), rng.uniform(0, height - size)
        fill = tuple(rng.integers(0, 256, 3).tolist())
        if index % 2:
            draw.ellipse((x, y, x + size, y + size), fill)
        else:
            draw.rectangle((x, y, x + size, y + size / 4), fill)
    if translucent:
        alpha = np.clip(170 + 2 * _waves(rng, grid, [1, 2, 3])[..., 0], 40, 255)
        image.putalpha(Image.fromarray(alpha.astype(np.uint8)))
    return image


def sky(rng: Generator, size: int) -> dict[str, Image.Image]:
    """Six faces that meet without seams: colour depends only on the direction."""
    grid = _grid(size, size) * 2 - 1
    seed = rng.integers(1 << 32)
    faces = {}
    for name, axes in FACES.items():
        centre, right, down = np.array(axes, np.float32)
        rays = centre + grid[..., :1] * right + grid[..., 1:] * down
        rays /= np.sqrt(np.einsum("ijk,ijk->ij", rays, rays))[..., None]
        color = _waves(np.random.default_rng(seed), rays, [1, 1, 2, 6, 15]) + 135
        longitude, latitude = np.arctan2(rays[..., 0], rays[..., 2]), np.arcsin(rays[..., 1])
        checks = np.clip(60 * np.sin(18 * longitude) * np.sin(18 * latitude), -1, 1)
        faces[name] = _grainy(rng, color + 22 * checks[..., None])
    return faces
