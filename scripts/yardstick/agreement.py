"""Whether two pictures of a workload show the same thing."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image
from programs import Failure

FAR = 32


@dataclass
class Difference:
    mean: float  # Mean absolute difference of a channel, out of 255.
    far_percent: float  # Pixels with a channel that is off by more than FAR.

    def within(self, limit: "Difference") -> bool:
        return self.mean <= limit.mean and self.far_percent <= limit.far_percent

    def __str__(self) -> str:
        return f"{self.mean:.2f} {self.far_percent:.3f}%"


# Each limit leaves room above what right pictures (in 3D, also a supersampled one) differ by.
# The mean alone misses bad edges in a smooth picture, which is what `far_percent` is for.
LIMITS = {
    "flowers": Difference(1.4, 0.5),
    "polygons": Difference(1.6, 0.5),
    "strokes": Difference(2.4, 1.0),
    "gradients": Difference(0.8, 0.02),
    "image-paint": Difference(1.0, 0.03),  # Blend2D truncates where Lamina rounds.
    "cards": Difference(0.8, 0.15),
    "mesh": Difference(0.4, 0.12),
    "mirror-cube": Difference(0.6, 0.01),
    "boxes": Difference(0.5, 0.1),
    "specks": Difference(1.1, 0.2),
    "map": Difference(0.6, 0.3),
    "drawing": Difference(0.5, 0.15),
    "text": Difference(4.0, 2.0),  # Skia rounds a glyph's place to a quarter of a pixel.
    "shadows": Difference(0.5, 0.025),
}
SMALL_SHAPES_LIMIT = Difference(1.3, 0.2)  # Stroked curves set the mean, and sharp joins the far pixels.


def _load(file: Path) -> np.ndarray:
    try:
        with Image.open(file) as image:
            return np.asarray(image.convert("RGBA"), np.int16)
    except (OSError, SyntaxError, ValueError):
        raise Failure(f"{file.name} is missing or is not a picture") from None


def difference(file: Path, reference: Path) -> Difference:
    pixels, wanted = _load(file), _load(reference)
    if pixels.shape != wanted.shape:
        raise Failure(f"the picture is {pixels.shape[1]}x{pixels.shape[0]}")
    error = np.abs(pixels - wanted)
    far = (error > FAR).view(np.uint32) != 0  # The four channels of a pixel at once.
    return Difference(float(error.sum() / (3 * far.size)), float(100 * far.mean()))
