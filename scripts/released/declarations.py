"""The public declarations that each product's import gives, whichever inner module holds them."""

import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Symbol = dict[str, Any]

# The compiler adds these to every type that it can, and which ones it adds depends on its version.
IMPLICIT_PROTOCOLS = {"Copyable", "Escapable", "SendableMetatype"}


def exported(module: str, sources: Path) -> set[str]:
    """A module, and all that it re-exports."""
    text = "".join(file.read_text() for file in (sources / module).rglob("*.swift"))
    return {module}.union(*(exported(name, sources) for name in re.findall(r"@_exported import (\w+)", text)))


def graphs(module: str, build: Path) -> list[dict[str, Any]]:
    target = json.loads(subprocess.check_output(["swiftc", "-print-target-info"]))["target"]["triple"]
    maps = [word for file in build.glob("C*.build/module.modulemap") for word in ("-Xcc", f"-fmodule-map-file={file}")]
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["swift", "symbolgraph-extract", "-module-name", module, "-I", build / "Modules", *maps, "-target", target,
             "-skip-synthesized-members", "-output-dir", folder], check=True)
        return [json.loads(file.read_text()) for file in Path(folder).iterdir()]


def name(symbol: Symbol) -> str:
    return ".".join(symbol["pathComponents"])


def conditions(constraints: list[dict[str, str]]) -> str:
    rules = [f"{rule['lhs']}{' == ' if rule['kind'] == 'sameType' else ': '}{rule['rhs']}" for rule in constraints]
    return f" [where {', '.join(sorted(rules))}]" if rules else ""


def declaration(symbol: Symbol) -> str:
    """Without the names that parameters have inside a function, which no caller sees."""
    parts = [part["spelling"] for part in symbol["declarationFragments"] if part["kind"] != "internalParam"]
    text = " ".join("".join(parts).split()).replace(" :", ":")
    if symbol["kind"]["identifier"] == "swift.protocol":
        # Each parent has a line of its own. That a new one asks nothing of users, the released program shows.
        text = text.partition(":")[0]
    return text + conditions(symbol.get("swiftExtension", {}).get("constraints", []))


def facts(module: str, found: list[dict[str, Any]], known: dict[str, Symbol]) -> Iterator[str]:
    relations = [relation for graph in found for relation in graph["relationships"]]
    defaulted = {relation["target"] for relation in relations if relation["kind"] == "defaultImplementationOf"}
    for symbol in (symbol for graph in found for symbol in graph["symbols"]):
        kind = "case" if symbol["kind"]["identifier"] == "swift.enum.case" else "declaration"
        yield f"{module} {kind} {name(symbol)}: {declaration(symbol)}"
    for relation in relations:
        source, target = known.get(relation["source"]), known.get(relation["target"])
        if relation["kind"] == "conformsTo":
            protocol = name(target) if target else relation["targetFallback"].split(".")[-1]
            # A type of the standard library has no symbol here, only its mangled name.
            owner = name(source) if source else relation["source"]
            if protocol not in IMPLICIT_PROTOCOLS:
                yield f"{module} conformance {owner}: {protocol}{conditions(relation.get('swiftConstraints', []))}"
        # An associated type has its default in its own declaration.
        elif (relation["kind"] == "requirementOf" and source and relation["source"] not in defaulted
              and " = " not in declaration(source)):
            yield f"{module} requirement {name(source)}: {declaration(source)}"


def declarations(root: Path, build: Path) -> set[str]:
    sources = root / "Sources"
    core = exported("Lamina", sources)
    modules = {"Lamina": core, "LaminaTesting": exported("LaminaTesting", sources) - core,
               "LaminaUI": {"LaminaUI"}, "LaminaUITesting": {"LaminaUITesting"}}
    found = {product: [graph for module in names if (sources / module).is_dir() for graph in graphs(module, build)]
             for product, names in modules.items()}
    known = {symbol["identifier"]["precise"]: symbol
             for group in found.values() for graph in group for symbol in graph["symbols"]}
    lines = {line for product in modules for line in facts(product, found[product], known)}
    for product in modules:
        lines |= {f"{product} export {module}" for module in exported(product, sources) - {product}
                  if module == "Lamina" or not (sources / module).is_dir()}
    return lines
