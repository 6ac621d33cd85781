"""Holds a build against the record of what is released: check.py ROOT BUILD RECORD [--record]"""

import hashlib
import sys
from pathlib import Path

from command import flags, scene_keys
from declarations import declarations

# What users switch over or must supply. Under a released type or object, one more of these breaks them.
CLOSED_KINDS = {"case", "requirement"}


def stored_files(root: Path) -> set[str]:
    stored = root / "Tests/LaminaTests/Stored"
    files = [file for file in stored.glob("v*/**/*") if file.is_file() and "__Failures__" not in file.parts]
    return {f"stored file {file.relative_to(stored)}: {hashlib.sha256(file.read_bytes()).hexdigest()[:16]}" for file in files}


def subject(line: str) -> tuple[str, str, str]:
    """Every line starts with its area, its kind and a name."""
    area, kind, name = line.split()[:3]
    return area, kind, name.split("(")[0].rstrip(":")


def breaks(released: set[str], present: set[str]) -> list[str]:
    owners = {(area, name) for area, _, name in map(subject, released)}
    found = []
    for line in sorted(released - present):
        # Users who supplied something that is no longer required lose nothing; its own line guards it.
        if subject(line)[1] != "requirement":
            found.append(f"gone or changed: {line}")
    for line in sorted(present - released):
        area, kind, name = subject(line)
        if kind in CLOSED_KINDS and (area, name.rpartition(".")[0]) in owners:
            found.append(f"added where nothing may be: {line}")
    return found


def main() -> int:
    root, build, record = map(Path, sys.argv[1:4])
    present = {*declarations(root, build), *flags(build / "lamina"), *scene_keys(build / "lamina"), *stored_files(root)}
    released = set(record.read_text().splitlines())
    if found := breaks(released, present):
        print("This build breaks a release:", *found, sep="\n  ", file=sys.stderr)
        return 1
    if "--record" in sys.argv:
        record.write_text("".join(f"{line}\n" for line in sorted(present)))
    print(f"All {len(released)} released declarations, flags, keys and files are kept; {len(present - released)} are new.")
    return 0


sys.exit(main())
