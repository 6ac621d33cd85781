"""Times Lamina and Blend2D on each kind of shape at each size. Exits with 1 if Lamina fails one, 2 on other errors."""

import argparse
from pathlib import Path
from statistics import geometric_mean

import programs
import small_shapes
import tables
from agreement import SMALL_SHAPES_LIMIT, difference
from measure import ROUNDS, RUNS
from options import executable, parse, pin_to_cores, work_folder
from programs import Failure, Peer


def ratio(lamina: Path, scene: Path, peers: list[Peer], threads: int) -> float:
    """The ms of Blend2D's faster mode over Lamina's, if their pictures agree."""
    ours, theirs = scene.with_suffix(".lamina.png"), scene.with_suffix(".blend2d.png")
    lamina_ms, peer_ms = [], []
    for turn in range(ROUNDS):
        peer_ms += [peer.time(RUNS, None if turn else theirs) for peer in peers]
        lamina_ms.append(programs.lamina_bench(lamina, scene, threads, RUNS, "--compression", "fast")[0])
    programs.lamina_render(lamina, scene, threads, ours)
    if not difference(ours, theirs).within(SMALL_SHAPES_LIMIT):
        # Blend2D is wrong where a path overlaps itself within a pixel, and Cairo is not.
        theirs = scene.with_suffix(".cairo.png")
        Peer("cairo", [programs.DRIVERS / "cairo", 0, scene.with_suffix(".list")], scene.parent, {}).time(1, theirs)
    if not (found := difference(ours, theirs)).within(SMALL_SHAPES_LIMIT):
        raise Failure(f"the picture differs by {found}; the limit is {SMALL_SHAPES_LIMIT}")
    return min(peer_ms) / min(lamina_ms)


def show(ratios: dict[str, dict[int, float]], threads: int) -> None:
    """A case that failed has no ratio, and no mean that would hold it."""
    def cell(values: list[float | None]) -> str:
        known = [value for value in values if value]
        return f"{geometric_mean(known):.2f}" if len(known) == len(values) else "-"

    def row(names: list[str]) -> dict[str, str]:
        columns = {f"{size} px": [ratios[name].get(size) for name in names] for size in small_shapes.COUNTS}
        columns["mean"] = [value for values in columns.values() for value in values]
        return {title: cell(values) for title, values in columns.items()}

    tables.table(f"Blend2D ms / Lamina ms with {threads} thread(s), and geometric means",
                 {name: row([name]) for name in ratios} | {"mean": row(list(ratios))})


def main() -> int:
    parser = argparse.ArgumentParser(prog="benchmark small-shapes", description=__doc__)
    parser.add_argument("--lamina", type=executable, required=True, metavar="PATH", help="the program to measure")
    options = parse(parser, small_shapes.KINDS)
    pin_to_cores(options.threads)
    ratios: dict[str, dict[int, float]] = {name: {} for name in options.workloads}
    failures = []
    with work_folder(options.keep) as folder:
        for name, row in ratios.items():
            for size in small_shapes.COUNTS:
                scene = folder / f"{name}-{size}.json"
                peers = programs.blend2d_modes(small_shapes.write(name, size, scene, options.seed), scene, options.threads)
                try:
                    row[size] = ratio(options.lamina, scene, peers, options.threads)
                except Failure as failure:
                    failures.append(f"FAILED {scene.stem}: {failure}")
    show(ratios, options.threads)
    for line in failures:
        print(line)
    return int(bool(failures))


if __name__ == "__main__":
    programs.exit_with(main)
