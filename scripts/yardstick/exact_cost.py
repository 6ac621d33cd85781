"""Times exact anti-aliasing beside the default, on tangles and on clip art."""

import argparse
import json
import random
import statistics
from pathlib import Path

from commands import CLIP_ART
from options import executable, pin_to_cores, work_folder
from programs import exit_with, lamina_bench

SIDE = 1000


def polygons(size: int) -> list[str]:
    """1,500 of six points each, within squares of this size."""
    dice = random.Random(1)

    def polygon(x: float, y: float) -> str:
        return "M" + "L".join(f"{x + dice.uniform(0, size):.2f} {y + dice.uniform(0, size):.2f}" for _ in range(6)) + "Z"

    return [polygon(dice.uniform(0, SIDE - size), dice.uniform(0, SIDE - size)) for _ in range(1500)]


def tangles(size: int) -> dict[str, list[dict[str, str]]]:
    paths, dice = polygons(size), random.Random(2)
    apart = {name: [{"path": path, "fill": f"#{dice.randrange(1 << 24):06x}{alpha:02x}"} for path in paths]
             for name, alpha in (("opaque", 255), ("half clear", 128))}
    return apart | {f"one path, {rule}": [{"path": "".join(paths), "fillRule": rule}] for rule in ("nonzero", "evenodd")}


def cost(lamina: Path, scene: Path, rounds: int, *flags: str) -> float:
    times = [[lamina_bench(lamina, scene, 1, 3, "--antialias", mode, *flags)[0] for mode in ("area", "exact")]
             for _ in range(rounds)]
    area, exact = map(min, zip(*times))
    return float(exact / area)


def main() -> int:
    parser = argparse.ArgumentParser(prog="benchmark edges", description=__doc__)
    parser.add_argument("--lamina", type=executable, required=True)
    lamina = parser.parse_args().lamina
    pin_to_cores(1)
    print("Times as long as the default")
    with work_folder(None) as folder:
        for size in (40, 120, 300, SIDE):
            for name, layers in tangles(size).items():
                scene = folder / "tangle.json"
                scene.write_text(json.dumps({"size": [SIDE, SIDE], "background": "white", "layers": layers}))
                print(f"{size:5} px, {name:18} {cost(lamina, scene, 3):5.1f}", flush=True)
    files = random.Random(1).sample(sorted(CLIP_ART.rglob("*.svg")), 200)
    costs = sorted(cost(lamina, svg, 1, "--width", "1500") for svg in files)
    print(f"200 files of clip art: median {statistics.median(costs):.1f}, 9 in 10 under {costs[180]:.1f}, "
          f"worst {costs[-1]:.1f}")
    return 0


if __name__ == "__main__":
    exit_with(main)
