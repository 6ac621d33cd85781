"""The commands, flags and scene keys that a built `lamina` tells of."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Schema = dict[str, Any]


def output(lamina: Path, *words: str) -> str:
    return subprocess.check_output([lamina, *words], text=True)


def flags(lamina: Path) -> Iterator[str]:
    for command in re.findall(r"^  lamina (\w+)", output(lamina, "--help"), re.MULTILINE):
        yield f"command name {command}"
        rows = re.findall(r"^  (?:(-\w), )?(--[\w-]+)(?: (\S+))?  +(.*)", output(lamina, command, "--help"), re.MULTILINE)
        for short, flag, value, meaning in rows:
            takes = "no value" if not value else "an optional value" if value.startswith("[") else "a value"
            yield f"command flag {command} {flag}: takes {takes}"
            if short:
                yield f"command flag {command} {flag}: is also {short}"
            words = re.findall(r"[\w-]+", meaning.partition(":")[2]) if flag == "--limit" else re.findall(r"[a-z]+", value)
            yield from (f"command flag {command} {flag}: accepts {word}" for word in words)
    for row in output(lamina, "demo").splitlines():
        yield f"command demo {row.split()[0]}"


def forms(schema: Schema) -> Iterator[str]:
    """Each form that a value may take is a line of its own, so that a key can gain a form and lose none."""
    if "anyOf" in schema:
        yield from (form for choice in schema["anyOf"] for form in forms(choice))
    elif "enum" in schema:
        yield from map(json.dumps, schema["enum"])
    elif "items" in schema:
        yield from (f"list of {schema.get('minItems', 0)} or more: {form}" for form in forms(schema["items"]))
    else:
        yield json.dumps({key: value for key, value in schema.items() if key != "description"}, sort_keys=True)


def scene_keys(lamina: Path) -> Iterator[str]:
    schema = json.loads(output(lamina, "schema"))
    for owner, definition in {"scene": schema, **schema["$defs"]}.items():
        yield f"scene object {owner}"
        yield from (f"scene requirement {owner}.{key}" for key in definition["required"])
        for key, value in definition["properties"].items():
            yield from (f"scene key {owner}.{key}: {form}" for form in forms(value))
