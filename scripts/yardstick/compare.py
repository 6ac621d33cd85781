"""Times the peers, and Lamina if given. Exits with 1 if Lamina fails a workload, 2 on other errors."""

import argparse
import json
from dataclasses import asdict

import tables
from measure import mean_ratio, measure
from options import executable, parse, pin_to_cores, work_folder
from programs import exit_with
from workloads import WORKLOADS


def main() -> int:
    parser = argparse.ArgumentParser(prog="benchmark", description=__doc__)
    parser.add_argument("--lamina", type=executable, metavar="PATH", help="the program to measure")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parse(parser, WORKLOADS)
    pin_to_cores(options.threads)
    with work_folder(options.keep) as folder:
        results = {name: measure(name, folder, options.seed, options.threads, options.lamina)
                   for name in options.workloads}

    if options.json:
        geomean = mean_ratio(results.values())
        print(json.dumps({"seed": options.seed, "threads": options.threads, "geomean": geomean,
                          "workloads": {name: asdict(r) for name, r in results.items()}}, indent=1))
    else:
        tables.show(results, options.threads)
    return int(any(result.error for result in results.values()))


if __name__ == "__main__":
    exit_with(main)
