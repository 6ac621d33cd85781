"""Times whole commands, and Lamina's own frames."""

import json
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

ROUNDS = 12  # Other load only ever slows a round, so the best one counts.


def bench(lamina: str, scene: Path, *flags: object) -> dict[str, float]:
    command = [lamina, "bench", str(scene), "--runs", "3", "--threads", "1", *map(str, flags)]
    report: dict[str, float] = json.loads(subprocess.check_output(command))
    return report


def render_ms(lamina: str, *cases: Sequence[Any]) -> list[float]:
    """The best time of each scene and its flags, taken in turns."""
    rounds = [[bench(lamina, *case, "--compression", "fast")["render_ms"] for case in cases] for _ in range(ROUNDS)]
    return [min(times) for times in zip(*rounds)]


def whole(*command: object, rounds: int = ROUNDS) -> tuple[float, float]:
    """A command's best time in ms, and its peak memory in MB."""
    results = []
    for _ in range(rounds):
        start = time.perf_counter()
        done = subprocess.run(["/usr/bin/time", "-f", "%M", *map(str, command)], capture_output=True, check=True)
        results.append((1000 * (time.perf_counter() - start), int(done.stderr.split()[-1]) / 1024))
    return min(results)


def show(name: str, result: tuple[float, float]) -> None:
    print(f"  {name:44} {result[0]:7.0f} ms {result[1]:5.0f} MB")


def save(file: Path, scene: dict[str, Any]) -> Path:
    file.write_text(json.dumps(scene))
    return file
