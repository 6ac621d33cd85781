"""The options that the comparisons of drawing share."""

import argparse
import os
import shutil
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path


def executable(name: str) -> Path:
    if not (found := shutil.which(name)):
        raise argparse.ArgumentTypeError(f"{name} is not an executable file")
    return Path(found).absolute()


def parse(parser: argparse.ArgumentParser, workloads: Collection[str]) -> argparse.Namespace:
    """Adds the shared options to `parser`, and reads the command line."""
    parser.add_argument("workloads", nargs="*", metavar="WORKLOAD", help=", ".join(workloads))
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default 1")
    parser.add_argument("--threads", type=int, default=1, metavar="N", help="default 1")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave scenes and pictures here")
    options = parser.parse_intermixed_args()
    if unknown := [name for name in options.workloads if name not in workloads]:
        parser.error(f"no workload {unknown[0]}; there are {', '.join(workloads)}")
    if options.threads < 1 or options.seed < 0:
        parser.error("--threads must be at least 1 and --seed at least 0")
    options.workloads = options.workloads or list(workloads)
    return options


def pin_to_cores(count: int) -> None:
    """Every program inherits this, so none can use more cores than it was given threads."""
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:count])


@contextmanager
def work_folder(keep: Path | None) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as temporary:
        folder = (keep or Path(temporary)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        yield folder
