"""Times whole runs of the command, on every core: SVGs beside other renderers, and `diff`.

Exits with 1 if Lamina fails on an SVG, 2 on other errors.
"""

import argparse
import json
import random
import shutil
import subprocess
import time
from collections.abc import Sequence
from math import inf
from pathlib import Path
from statistics import geometric_mean

import workloads
from options import executable, work_folder
from PIL import Image
from programs import Failure, exit_with, run

CLIP_ART = Path("/usr/share/openclipart/svg")  # Debian's openclipart-svg.
SLOW_ROUNDS, QUICK_ROUNDS = 3, 20  # Other load only ever slows a round, so the best one counts.
ICON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="#222" stroke-width="2"
stroke-linecap="round" stroke-linejoin="round"><circle cx="12" cy="12" r="10"/><path d="m8 12 3 3 5-6"/></svg>"""

Commands = dict[str, Sequence[object]]


def best_ms(commands: Commands, rounds: int, status: int = 0) -> dict[str, float]:
    """Runs the commands in turns. There is no timeout, since Python would then poll and blur short times."""
    best = dict.fromkeys(commands, inf)
    for _ in range(rounds):
        for name, command in commands.items():
            words, start = list(map(str, command)), time.perf_counter()
            done = subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
            best[name] = min(best[name], 1000 * (time.perf_counter() - start))
            if done.returncode != status:
                raise Failure(f"{name} exited with {done.returncode}")
    return best


def drawn_size(command: Sequence[object], picture: Path) -> tuple[int, int]:
    picture.unlink(missing_ok=True)
    run(command, picture.parent)
    with Image.open(picture) as image:
        return image.size


def draws_size(command: Sequence[object], picture: Path, size: tuple[int, int]) -> bool:
    """A peer counts only where it does the same work, give or take its rounding."""
    try:
        return all(abs(a - b) <= 2 for a, b in zip(drawn_size(command, picture), size))
    except Failure:
        return False


def svg_ms(lamina: Path, svg: Path, longer_side: int, folder: Path, rounds: int) -> tuple[float, dict[str, float]]:
    """Lamina's time, and those of the peers that can draw the file."""
    out = folder / "out.png"
    width, height = drawn_size([lamina, "render", svg, "--width", 200, "-o", out], out)
    side = ["--width" if width >= height else "--height", longer_side]
    ours = [lamina, "render", svg, *side, "-o", out]
    size = drawn_size(ours, out)
    peers: Commands = {"resvg": ["resvg", *side, svg, out], "rsvg-convert": ["rsvg-convert", *side, svg, "-o", out]}
    peers = {name: command for name, command in peers.items() if draws_size(command, out, size)}
    times = best_ms(peers | {"lamina": ours}, rounds)
    return times.pop("lamina"), times


def large_files(seed: int) -> list[Path]:
    """The 10 largest, and 20 more of those over 100 kB. Links are left out, as they repeat files."""
    sizes = {file: file.stat().st_size for file in sorted(CLIP_ART.rglob("*.svg")) if not file.is_symlink()}
    large = sorted((file for file in sizes if sizes[file] > 100_000), key=lambda file: -sizes[file])
    if len(large) < 30:
        raise Failure("the package openclipart-svg is not installed")
    return large[:10] + random.Random(seed).sample(large[10:], 20)


def clip_art(lamina: Path, folder: Path, seed: int) -> bool:
    """Returns whether Lamina drew every file."""
    print(f"Large clip art at 1500 px: ms of {'the faster of resvg and ' if shutil.which('resvg') else ''}"
          "rsvg-convert / Lamina ms")
    ratios, complete = {}, True
    for svg in large_files(seed):
        name = svg.relative_to(CLIP_ART)
        try:
            ours, theirs = svg_ms(lamina, svg, 1500, folder, SLOW_ROUNDS)
        except Failure as failure:
            print(f"  FAILED {name}: {failure}")
            complete = False
            continue
        if theirs:
            ratios[name] = min(theirs.values()) / ours
        else:
            print(f"  no peer draws {name} at Lamina's size")
    if ratios:
        worst = min(ratios, key=ratios.__getitem__)
        print(f"  geometric mean of {len(ratios)} files: {geometric_mean(ratios.values()):.2f}")
        print(f"  worst: {ratios[worst]:.2f}, {worst}")
    return complete


def icon(lamina: Path, folder: Path) -> None:
    svg = folder / "icon.svg"
    svg.write_text(ICON)
    ours, theirs = svg_ms(lamina, svg, 24, folder, QUICK_ROUNDS)
    if not theirs:
        raise Failure("no peer draws the icon")
    print(f"A 24 px icon: fastest peer ms / Lamina ms: {min(theirs.values()) / ours:.2f}")
    for name, ms in (theirs | {"lamina": ours}).items():
        print(f"  {name:24} {ms:6.1f} ms")


def diff(lamina: Path, folder: Path, seed: int) -> None:
    scene = workloads.write("drawing", folder, seed)
    scene["layers"].append({"frame": [900, 500, 40, 40], "background": "#ff000080"})
    (folder / "changed.json").write_text(json.dumps(scene))
    for name in "drawing", "changed":
        run([lamina, "render", f"{name}.json", "-o", f"{name}.png"], folder)
    original = folder / "drawing.png"
    shutil.copy(original, folder / "copy.png")
    print("lamina diff of two 1080p PNGs")
    for name, other, status in ("that differ a little", "changed.png", 1), ("with the same bytes", "copy.png", 0):
        ms = best_ms({"diff": [lamina, "diff", original, folder / other]}, QUICK_ROUNDS, status)["diff"]
        print(f"  {name:24} {ms:6.1f} ms")


def main() -> int:
    parser = argparse.ArgumentParser(prog="benchmark commands", description=__doc__)
    parser.add_argument("--lamina", type=executable, required=True, metavar="PATH", help="the program to measure")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default 1")
    options = parser.parse_args()
    if options.seed < 0:
        parser.error("--seed must be at least 0")
    with work_folder(None) as folder:
        complete = clip_art(options.lamina, folder, options.seed)
        icon(options.lamina, folder)
        diff(options.lamina, folder, options.seed)
    return int(not complete)


if __name__ == "__main__":
    exit_with(main)
