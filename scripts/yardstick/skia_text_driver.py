"""Skia built with Clang: prints the median ms of playing a recorded page of shaped text.

usage: skia_text_driver.py SCENE RUNS [OUT.png]
"""

import json
import statistics
import sys
import time
from pathlib import Path
from typing import Any

from everyday import ASCENT
from PIL import Image
from skia_canvas_pyr import Canvas, CanvasRenderingContext2D  # type: ignore[import-not-found]

SLANT = 1 / 1024  # Too little to see, but the one way to stop this build from hinting glyphs.


def record(context: CanvasRenderingContext2D, scene: dict[str, Any]) -> None:
    width, height = scene["size"]
    context.fillStyle = scene["background"]
    for top in 0, height / 2:  # One fill of the whole canvas would make it drop its surface.
        context.fillRect(0, top, width, height / 2)
    for layer in scene["layers"]:
        (x, y, *_), font = layer["frame"], layer["font"]
        context.font, context.fillStyle = f"{font['size']}px {font['family']}", layer["fill"]
        context.setTransform(1, 0, SLANT, 1, x, y + ASCENT * font["size"])
        context.fillText(layer["text"], 0, 0)
    context.resetTransform()


def main(scene_file: str, runs: str, out: str | None = None) -> None:
    scene = json.loads(Path(scene_file).read_text())
    # These settings leave a glyph's coverage as it is.
    canvas = Canvas(*scene["size"], {"gpu": False, "text_contrast": 0, "text_gamma": 1})
    context = canvas.getContext("2d")
    times = []
    for _ in range(1 + int(runs)):
        record(context, scene)
        start = time.perf_counter()
        context.getImageData(0, 0, 1, 1)  # Plays all that was recorded since the last read.
        times.append(time.perf_counter() - start)
    print(f"{statistics.median(times[1:]) * 1e3:.3f}")
    if out:
        pixels = context.getImageData(0, 0, *scene["size"]).data
        Image.frombytes("RGBA", scene["size"], bytes(pixels)).save(out, compress_level=0)


if __name__ == "__main__":
    main(*sys.argv[1:])
