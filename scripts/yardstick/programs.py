"""How to run each peer, each PNG encoder and Lamina on a scene."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import shapes
import triangles
from workloads import EVERYDAY

DRIVERS = Path(sys.prefix).parent / "bin"  # Beside the venv that `setup` made.
HERE = Path(__file__).resolve().parent
ENCODER_RUNS = {"libpng": 1, "libdeflate": 3, "isal": 9}  # The slower, the fewer.
TIMEOUT_SECONDS = 60


class Failure(Exception):
    """A program that failed, or whose output cannot be used."""


def exit_with(main: Callable[[], int]) -> None:
    """Exits with the status that `main` returns, or with 2 and one line if it fails."""
    try:
        sys.exit(main())
    except (Failure, OSError) as error:
        print(f"benchmark: {error}", file=sys.stderr)
        sys.exit(2)


def run(command: Sequence[object], folder: Path, **environment: str) -> str:
    try:
        done = subprocess.run([str(word) for word in command], cwd=folder, check=False,
                              env=os.environ | environment, stdin=subprocess.DEVNULL,
                              capture_output=True, errors="replace", timeout=TIMEOUT_SECONDS)
    except subprocess.TimeoutExpired:
        raise Failure(f"no result in {TIMEOUT_SECONDS} s") from None
    except OSError as error:
        raise Failure(str(error)) from None
    if done.returncode:
        message = done.stderr.strip().partition("\n")[0][:200]
        raise Failure(f"{Path(str(command[0])).name} exited with {done.returncode}: {message}")
    return done.stdout


@dataclass
class Peer:
    name: str
    command: Sequence[object]
    folder: Path
    environment: dict[str, str]
    competes: bool = True

    def time(self, runs: int, picture: Path | None = None) -> float:
        """The median ms of a frame. Also writes the frame if `picture` is given."""
        command = [*self.command, runs, *([picture] if picture else [])]
        return float(run(command, self.folder, **self.environment))


def blend2d_modes(scene: dict[str, Any], file: Path, threads: int) -> list[Peer]:
    """Writes the scene's command list beside `file`. Returns Blend2D drawing at once, and from a queue in bands."""
    listing = file.with_suffix(".list")
    listing.write_text(shapes.command_list(scene))
    return [Peer(name, [DRIVERS / "blend2d", option, listing], file.parent, {})
            for name, option in (("blend2d-direct", 0), ("blend2d", threads))]


def peers_for(scene: dict[str, Any], file: Path, threads: int) -> list[Peer]:
    """Writes the scene's command list beside `file`, and returns the peers that can draw it."""
    folder, listing, first = file.parent, file.with_suffix(".list"), scene["layers"][0]

    def peer(name: str, *command: object) -> Peer:
        return Peer(name, command, folder, {})

    skia = peer("skia", sys.executable, "-B", HERE / "skia_driver.py", file)
    if "text" in first:
        return [peer("skia-clang", sys.executable, "-B", HERE / "skia_text_driver.py", file)]
    if "shadow" in first:
        return [skia]
    if "path" in first or "background" in first:
        direct, blend2d = blend2d_modes(scene, file, threads)
        if file.stem in EVERYDAY:  # Cairo and Skia are well behind on these, and drawing at once can be faster.
            return [direct, blend2d]
        return [peer("cairo", DRIVERS / "cairo", 0, listing), skia, blend2d]
    listing.write_text(triangles.command_list(scene))
    # LP_NUM_THREADS counts rasterizers besides the calling thread; with 0 the caller does it all.
    environment = {"GALLIUM_DRIVER": "llvmpipe", "LP_NUM_THREADS": str(threads if threads > 1 else 0)}
    return [*([skia] if "image" in first else []),
            Peer("(no-aa)", [DRIVERS / "llvmpipe", 0, listing], folder, environment, competes=False),
            Peer("llvmpipe", [DRIVERS / "llvmpipe", 4, listing], folder, environment)]


@dataclass
class Encoding:
    ms: float
    bytes: int


def encode(encoder: str, picture: Path) -> Encoding:
    ms, size = run([DRIVERS / "encode", encoder, picture, ENCODER_RUNS[encoder]], picture.parent).split()
    return Encoding(float(ms), int(size))


def lamina_bench(lamina: Path, scene: Path, threads: int, runs: int, *flags: str) -> tuple[float, Encoding]:
    output = run([lamina, "bench", scene, "--threads", threads, "--runs", runs, *flags], scene.parent)
    try:
        report = json.loads(output)
        ms = float(report["render_ms"])
        if not 0 < ms < float("inf"):
            raise ValueError
        return ms, Encoding(float(report["encode_ms"]), int(report["png_bytes"]))
    except (KeyError, TypeError, ValueError):
        raise Failure(f"bench printed {output.strip()[:120]!r}") from None


def lamina_render(lamina: Path, scene: Path, threads: int, picture: Path) -> None:
    run([lamina, "render", scene, "-o", picture, "--threads", threads], scene.parent)
