"""What light and shadows cost, and whole mock-ups: light.py LAMINA [FOLDER]"""

import copy
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import workloads
from timing import render_ms, save, show, whole

LAMINA = sys.argv[1]
ASSETS = Path(__file__).resolve().parents[2] / "Assets"


def lit(scene: dict[str, Any], softness: float | None, has_wall: bool = True) -> dict[str, Any]:
    """The mesh in plastic, before a wall that catches its shadow. Without a softness, the light is the default."""
    result = copy.deepcopy(scene)
    space = result["layers"][0]
    space["layers"][0] |= {"material": "plastic", "light": None}
    if has_wall:
        wall = {"frame": [-960, -540, 3840, 2160], "transform": "translateZ(-420)", "catchesShadows": True}
        space["layers"].append(wall)
    if softness is not None:
        space["lighting"] = {"lights": [{"direction": [-0.4, -0.7, 0.6], "softness": softness}]}
    return result


def mesh(folder: Path) -> None:
    print("A mesh of 100,000 triangles at 1080p: ms, and times the unlit one's")
    scene = workloads.write("mesh", folder, seed=1)
    files = {"unlit": folder / "mesh.json", "lit, shading itself": save(folder / "alone.json", lit(scene, None, False)),
             "and a wall": save(folder / "studio.json", lit(scene, None)),
             "with hard shadows": save(folder / "hard.json", lit(scene, 0))}
    for threads in (1, 2):
        times = render_ms(LAMINA, *([file, "--threads", threads] for file in files.values()))
        for name, ms in zip(files, times):
            print(f"  {name:20} {threads} thread(s) {ms:6.1f} {ms / times[0]:5.2f}")


def commands(folder: Path) -> None:
    print("Whole commands")
    out = folder / "out.png"
    for device, (width, height) in {"phone": (1179, 2556), "laptop": (2880, 1800)}.items():
        shot = folder / f"{device}.png"
        size = ["--width", str(width), "--height", str(height)]
        subprocess.run([LAMINA, "render", ASSETS / "screen.json", *size, "-o", shot], check=True)
        show(f"a {device}, 1600 px wide, with both floors",
             whole(LAMINA, "mockup", shot, "--shadow", "--reflection", "--width", 1600, "-o", out))
    show("demo gold-logo, 150 frames", whole(LAMINA, "demo", "gold-logo", "-o", folder / "out.apng", rounds=3))


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(sys.argv[2] if len(sys.argv) > 2 else temporary)
        mesh(folder)
        commands(folder)


if __name__ == "__main__":
    main()
