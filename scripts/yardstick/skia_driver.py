"""Skia built with GCC: records a scene as an SkPicture and prints the median ms of playing it.

Skia advises Clang, so these times may understate it. It serves for shadows all the same: its blur of
rounded rectangles beats the general one, which is all that the Clang wheel offers.

usage: skia_driver.py SCENE RUNS [OUT.png], in the scene's folder.
"""

import json
import statistics
import sys
import time
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import shapes
import skia  # type: ignore[import-not-found]
from PIL import Image
from shapes import Mode, PaintKind
from transforms import placement

BILINEAR = skia.SamplingOptions(skia.FilterMode.kLinear)


@cache
def load_image(file: str) -> skia.Image:
    return skia.Image.open(file).makeRasterImage()


def build_path(shape: shapes.Shape) -> skia.Path:
    path = skia.Path()
    verbs = {"M": (path.moveTo, 2), "L": (path.lineTo, 2), "C": (path.cubicTo, 6),
             "Z": (path.close, 0)}
    numbers = iter(shape.coordinates)
    for verb in shape.verbs:
        add, count = verbs[verb]
        add(*islice(numbers, count))
    if shape.mode == Mode.EVENODD:
        path.setFillType(skia.PathFillType.kEvenOdd)
    return path


def build_shader(paint: shapes.Paint, images: list[str]) -> skia.Shader:
    v = paint.values
    if paint.kind == PaintKind.IMAGE:
        repeat, matrix = skia.TileMode.kRepeat, skia.Matrix.Scale(v[1], v[1])
        return load_image(images[int(v[0])]).makeShader(repeat, repeat, BILINEAR, matrix)
    offsets, colors = map(list, zip(*paint.stops))
    if paint.kind == PaintKind.LINEAR:
        return skia.GradientShader.MakeLinear([(v[0], v[1]), (v[2], v[3])], colors, offsets)
    return skia.GradientShader.MakeRadial((v[0], v[1]), v[2], colors, offsets)


def record_shapes(canvas: skia.Canvas, scene: dict[str, Any]) -> None:
    images, flattened = shapes.flatten(scene)
    for shape in flattened:
        paint = skia.Paint()
        paint.setAntiAlias(True)
        if shape.paint.kind == PaintKind.SOLID:
            paint.setColor(shape.paint.stops[0][1])
        else:
            paint.setShader(build_shader(shape.paint, images))
        if shape.mode >= Mode.STROKE_MITER:
            paint.setStyle(skia.Paint.kStroke_Style)
            paint.setStrokeWidth(shape.width)
            paint.setStrokeMiter(shape.miter_limit)
        if shape.mode == Mode.STROKE_ROUND:
            paint.setStrokeJoin(skia.Paint.kRound_Join)
            paint.setStrokeCap(skia.Paint.kRound_Cap)
        canvas.drawPath(build_path(shape), paint)


def record_cards(canvas: skia.Canvas, scene: dict[str, Any]) -> None:
    for layer in scene["layers"]:
        matrix = placement(layer["frame"], layer["transform"])
        canvas.save()
        canvas.concat(skia.Matrix.MakeAll(*matrix[np.ix_([0, 1, 3], [0, 1, 3])].ravel()))
        canvas.drawImageRect(load_image(layer["image"]), skia.Rect.MakeWH(*layer["frame"][2:]),
                             BILINEAR, skia.Paint(AntiAlias=True))
        canvas.restore()


def record_shadows(canvas: skia.Canvas, scene: dict[str, Any]) -> None:
    """A mask filter on a rounded rectangle is Skia's fast way: it blurs corners and stretches sides."""
    for layer in scene["layers"]:
        shadow, radius = layer["shadow"], layer["cornerRadius"]
        card = skia.RRect.MakeRectXY(skia.Rect.MakeXYWH(*layer["frame"]), radius, radius)
        blur = skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, shadow["blur"])
        canvas.drawRRect(card.makeOffset(*shadow["offset"]),
                         skia.Paint(AntiAlias=True, Color=shapes.argb(shadow["color"]), MaskFilter=blur))
        canvas.drawRRect(card, skia.Paint(AntiAlias=True, Color=shapes.argb(layer["background"])))


RECORDERS = {"path": record_shapes, "image": record_cards, "shadow": record_shadows}


def main(scene_file: str, runs: str, out: str | None = None) -> None:
    scene = json.loads(Path(scene_file).read_text())
    recorder = skia.PictureRecorder()
    canvas = recorder.beginRecording(skia.Rect.MakeWH(*scene["size"]))
    canvas.clear(shapes.argb(scene["background"]))
    record, = (RECORDERS[key] for key in scene["layers"][0] if key in RECORDERS)
    record(canvas, scene)
    picture = recorder.finishRecordingAsPicture()

    surface = skia.Surface.MakeRasterN32Premul(*scene["size"])
    target = surface.getCanvas()
    times = []
    for _ in range(1 + int(runs)):
        start = time.perf_counter()
        picture.playback(target)
        times.append(time.perf_counter() - start)
    print(f"{statistics.median(times[1:]) * 1e3:.3f}")
    if out:
        pixels = surface.toarray(colorType=skia.kRGBA_8888_ColorType)
        Image.fromarray(pixels).save(out, compress_level=0)


if __name__ == "__main__":
    main(*sys.argv[1:])
