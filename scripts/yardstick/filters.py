"""Times the command on one SVG for each kind of filter, at 1500 px and on one core, beside resvg and rsvg-convert."""

import argparse
import os
from statistics import geometric_mean

from commands import SLOW_ROUNDS, svg_ms
from options import executable, work_folder
from programs import exit_with

NOISE = '<feTurbulence type="fractalNoise" baseFrequency="0.04" numOctaves="3" result="noise"/>'
HEIGHTS = '<feGaussianBlur in="SourceAlpha" stdDeviation="3"/>'
FILTERS = {
    "blur": '<feGaussianBlur stdDeviation="6"/>',
    "drop shadow": '<feDropShadow dx="4" dy="6" stdDeviation="5"/>',
    "colour matrix": '<feColorMatrix type="hueRotate" values="70"/>',
    "transfer": '<feComponentTransfer><feFuncR type="table" tableValues="1 0.2 0"/></feComponentTransfer>',
    "blend": '<feOffset dx="20"/><feBlend in2="SourceGraphic" mode="multiply"/>',
    "arithmetic": '<feOffset dx="20"/><feComposite in2="SourceGraphic" operator="arithmetic" k2="0.5" k3="0.5"/>',
    "morphology": '<feMorphology operator="dilate" radius="3"/>',
    "convolution": '<feConvolveMatrix kernelMatrix="0 -1 0 -1 5 -1 0 -1 0"/>',
    "tile": '<feOffset x="100" y="100" width="90" height="90"/><feTile/>',
    "turbulence": NOISE,
    "displacement": NOISE + '<feDisplacementMap in="SourceGraphic" in2="noise" scale="20" xChannelSelector="R"/>',
    "diffuse light": HEIGHTS + '<feDiffuseLighting><feDistantLight azimuth="40" elevation="50"/></feDiffuseLighting>',
    "specular light": HEIGHTS + '<feSpecularLighting specularExponent="9"><fePointLight z="200"/></feSpecularLighting>',
}


def drawing(primitives: str) -> str:
    discs = "".join(
        f'<circle cx="{70 + 90 * (k % 5)}" cy="{70 + 90 * (k // 5)}" r="{30 + k}" fill="hsl({37 * k},70%,50%)"/>'
        for k in range(25)
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 500 500">'
        f'<filter id="f">{primitives}</filter><g filter="url(#f)">{discs}</g></svg>'
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="benchmark filters", description=__doc__)
    parser.add_argument("--lamina", type=executable, required=True, metavar="PATH", help="the program to measure")
    lamina = parser.parse_args().lamina
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    ratios: dict[str, list[float]] = {}
    with work_folder(None) as folder:
        svg = folder / "filter.svg"
        for name, primitives in FILTERS.items():
            svg.write_text(drawing(primitives))
            ours, theirs = svg_ms(lamina, svg, 1500, folder, SLOW_ROUNDS)
            for peer, ms in theirs.items():
                ratios.setdefault(peer, []).append(ms / ours)
            print(f"{name:16} {ours:6.1f} ms", *(f"  {peer} {ms / ours:5.2f}" for peer, ms in theirs.items()))
    for peer, each in ratios.items():
        print(f"times as fast as {peer}: geometric mean {geometric_mean(each):.2f}, worst {min(each):.2f}")
    return 0


if __name__ == "__main__":
    exit_with(main)
