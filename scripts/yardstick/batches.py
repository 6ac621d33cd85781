"""Many pictures in one process: batches.py LAMINA [FOLDER]"""

import csv
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import show, whole

LAMINA = sys.argv[1]
TEMPLATE = Path(__file__).resolve().parents[2] / "Assets/post-card.json"
ICONS = Path("/usr/share/bootstrap-icons/svg")
SIZES = (24, 48, 96)


def write_rows(file: Path, count: int) -> Path:
    """The descriptions of the installed packages stand in for posts, over and over."""
    fields = "${Package}\t${Section}, ${Priority}\t${Installed-Size}\t${Description}\f"
    listed = subprocess.check_output(["dpkg-query", "-W", "-f", fields], text=True).split("\f")[:-1]
    random.Random(1).shuffle(listed)
    with file.open("w", newline="") as stream:
        rows = csv.writer(stream)
        rows.writerow(["author", "tags", "minutes", "title", "summary"])
        for number in range(count):
            *cells, description = listed[number % len(listed)].split("\t", 3)
            title, _, summary = description.partition("\n")
            rows.writerow([*cells, title, " ".join(summary.split())[:200]])
    return file


def cards(folder: Path) -> None:
    print("Cards of 1200x630")
    for count, suffix, rounds in (200, "png", 5), (200, "jpg", 5), (200, "webp", 1), (2000, "png", 1):
        rows = write_rows(folder / f"{count}.csv", count)
        out = folder / "cards" / ("{{#}}." + suffix)
        show(f"{count} as {suffix}", whole(LAMINA, "render", TEMPLATE, "--data", rows, "-o", out, rounds=rounds))


def icons(folder: Path) -> None:
    print(f"500 Bootstrap icons at {len(SIZES)} sizes")
    inputs, outputs = folder / "icons", folder / "out"
    for made in inputs, outputs:
        made.mkdir(exist_ok=True)
    for icon in random.Random(1).sample(sorted(ICONS.glob("*.svg")), 500):
        shutil.copy(icon, inputs)
    widths = ",".join(map(str, SIZES))
    ours = whole(LAMINA, "render", inputs, "--width", widths, "-o", outputs / "{{name}}-{{width}}.png", rounds=5)
    show("lamina", ours)
    if not shutil.which("resvg"):
        print("  resvg is not on the path")
        return
    loop = 'for f in "$1"/*.svg; do for w in "${@:3}"; do resvg -w "$w" "$f" "$2/${f##*/}-$w.png" || exit; done; done'
    theirs = whole("bash", "-c", loop, "loop", inputs, outputs, *SIZES, rounds=3)
    show("a loop over resvg", theirs)
    print(f"  times as fast: {theirs[0] / ours[0]:.1f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(sys.argv[2] if len(sys.argv) > 2 else temporary)
        cards(folder)
        icons(folder)


if __name__ == "__main__":
    main()
