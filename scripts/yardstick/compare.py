"""Times the peers, and Lamina if given. Exits with 1 if Lamina fails a workload, 2 on other errors."""

import argparse
import json
import os
import shutil
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

import tables
from measure import mean_ratio, measure
from programs import Failure
from workloads import WORKLOADS


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="benchmark", description=__doc__)
    parser.add_argument("workloads", nargs="*", metavar="WORKLOAD", help=", ".join(WORKLOADS))
    parser.add_argument("--lamina", metavar="PATH", help="the program to measure")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default 1")
    parser.add_argument("--threads", type=int, default=1, metavar="N", help="default 1")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave scenes and pictures here")
    options = parser.parse_intermixed_args()
    if unknown := [name for name in options.workloads if name not in WORKLOADS]:
        parser.error(f"no workload {unknown[0]}; there are {', '.join(WORKLOADS)}")
    if options.threads < 1 or options.seed < 0:
        parser.error("--threads must be at least 1 and --seed at least 0")
    if options.lamina is not None:
        if not (found := shutil.which(options.lamina)):
            parser.error(f"{options.lamina} is not an executable file")
        options.lamina = Path(found).absolute()
    return options


def main() -> int:
    options = parse_options()
    # Every program inherits this, so none can use more cores than it was given threads.
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:options.threads])
    with tempfile.TemporaryDirectory() as temporary:
        folder = (options.keep or Path(temporary)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        results = {name: measure(name, folder, options.seed, options.threads, options.lamina)
                   for name in options.workloads or WORKLOADS}

    if options.json:
        geomean = mean_ratio(results.values())
        print(json.dumps({"seed": options.seed, "threads": options.threads, "geomean": geomean,
                          "workloads": {name: asdict(r) for name, r in results.items()}}, indent=1))
    else:
        tables.show(results, options.threads)
    return int(any(result.error for result in results.values()))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (Failure, OSError) as error:
        print(f"benchmark: {error}", file=sys.stderr)
        sys.exit(2)
