"""The measurements that have no peer in `compare.py`: extras.py LAMINA"""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import programs
import workloads
from timing import bench, render_ms, save, show, whole

LAMINA = sys.argv[1]
ASSETS = Path(__file__).resolve().parents[2] / "Assets"


def threads_and_culling(folder: Path) -> None:
    print("Workload: ms, gain from a second thread, gain from culling")
    for name in workloads.WORKLOADS:
        scene = folder / f"{name}.json"
        one, two, unculled = render_ms(LAMINA, [scene], [scene, "--threads", 2], [scene, "--no-culling"])
        print(f"  {name:12} {one:6.1f} {one / two:5.2f} {unculled / one:5.2f}")


def growth(folder: Path, scenes: dict[str, Any]) -> None:
    print("Ten times as many: the factor in time")
    polygons, knot = scenes["polygons"], scenes["mesh"]
    fewer = save(folder / "fewer.json", polygons | {"layers": polygons["layers"][:2000]})
    mesh = knot["layers"][0]["layers"][0]["mesh"]
    mesh["triangles"] = mesh["triangles"][:10000]
    flowers = folder / "flowers.json"
    pairs: dict[str, list[Sequence[Any]]] = {
        "shapes": [[fewer], [folder / "polygons.json"]],
        "triangles": [[save(folder / "part.json", knot)], [folder / "mesh.json"]],
        "pixels": [[flowers, "--scale", 10**-0.5], [flowers]]}
    for name, cases in pairs.items():
        small, large = render_ms(LAMINA, *cases)
        print(f"  {name:12} {large / small:5.1f}")
    small, large = (whole(LAMINA, "demo", "flower", "--fps", fps, "-o", folder / "x.apng", rounds=3)[0] for fps in (5, 50))
    print(f"  {'frames':12} {large / small:5.1f}")


def detailed_svg(file: Path, scenes: dict[str, Any]) -> Path:
    """The flowers, a fifth of the polygons and the strokes: 6,200 paths."""
    def paint(attribute: str, color: str) -> str:
        return f'{attribute}="{color[:7]}" {attribute}-opacity="{int(color[7:], 16) / 255:.3f}"'

    fills = scenes["flowers"]["layers"] + scenes["polygons"]["layers"][:4000]
    paths = [f'<path d="{p["path"]}" {paint("fill", p["fill"])} fill-rule="{p["fillRule"]}"/>' for p in fills]
    paths += [f'<path d="{p["path"]}" fill="none" {paint("stroke", p["stroke"]["paint"])} '
              f'stroke-width="{p["stroke"]["width"]}"/>' for p in scenes["strokes"]["layers"]]
    file.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1920 1080">{"".join(paths)}</svg>')
    return file


def commands(folder: Path, scenes: dict[str, Any]) -> None:
    print("Whole commands")
    svg, out, shot = detailed_svg(folder / "detailed.svg", scenes), folder / "out.png", folder / "shot.png"
    show("lamina, an SVG to 2000 px", whole(LAMINA, "render", svg, "--width", 2000, "-o", out))
    show("  on one thread", whole(LAMINA, "render", svg, "--width", 2000, "--threads", 1, "-o", out))
    show("rsvg-convert", whole("rsvg-convert", svg, "-w", 2000, "-o", out))
    if shutil.which("resvg"):
        show("resvg", whole("resvg", svg, "-w", 2000, out))
    subprocess.run([LAMINA, "render", ASSETS / "screen.json", "--scale", "3", "-o", shot], check=True)
    show("lamina isometric, 1179x2556 to 1600 px", whole(LAMINA, "isometric", shot, "--shadow", "--width", 1600, "-o", out))
    show("ImageMagick -distort, with no sides or shadow", whole(
        "convert", shot, "-virtual-pixel", "transparent", "+distort", "AffineProjection", ".428,.214,-.428,.214,0,0", out))
    for name in ("flowers", "mirror-cube"):
        show(f"{name}, 16000 px square", whole(
            LAMINA, "render", folder / f"{name}.json", "--width", 16000, "--height", 16000, "-o", out, rounds=1))
    show("the social card", whole(LAMINA, "render", ASSETS / "social-card.json", "-o", out))
    for name in ("flower", "fold-menu", "isometric", "mirror-cube"):
        show(f"demo {name}", whole(LAMINA, "demo", name, "-o", out))
    ours, theirs = bench(LAMINA, shot, "--background", "white"), programs.encode("libpng", shot)
    print(f"PNG of a flat screen against libpng: {theirs.ms / ours['encode_ms']:.1f} times as fast, "
          f"{ours['png_bytes'] / theirs.bytes:.2f} times the bytes")


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        scenes = {name: workloads.write(name, folder, seed=1) for name in workloads.WORKLOADS}
        commands(folder, scenes)
        threads_and_culling(folder)
        growth(folder, scenes)


if __name__ == "__main__":
    main()
