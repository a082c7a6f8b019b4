"""Lists the public Swift declarations, one a line. Run it with a folder of built modules to print the list."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCES = Path(__file__).parents[2] / "Sources"


def symbol_graphs(modules):
    """Of every module of Carte's, since a declaration may move between those that `CarteSite` exports."""
    target = json.loads(subprocess.check_output(["swift", "-print-target-info"]))["target"]["triple"]
    maps = [*SOURCES.glob("*/module.modulemap"), *modules.parent.glob("*.build/module.modulemap")]
    imports = [word for path in maps for word in ("-Xcc", f"-fmodule-map-file={path}")]
    with tempfile.TemporaryDirectory() as folder:
        for module in sorted(modules.glob("Carte*.swiftmodule")):
            if not module.stem.endswith("Tests"):
                options = ["-module-name", module.stem, "-target", target, "-I", modules, "-output-dir", folder]
                command = ["swift", "symbolgraph-extract", "-skip-synthesized-members", *options, *imports]
                subprocess.run(command, check=True, capture_output=True)
        return [json.loads(path.read_text()) for path in Path(folder).iterdir()]


def describe(symbol):
    """What a caller relies on. It can't tell `let` from a `var` that it may only read."""
    parts = [part for part in symbol["declarationFragments"] if part["kind"] != "internalParam"]
    text = " ".join("".join(part["spelling"] for part in parts).split()).replace(" :", ":")
    text = text.removeprefix("final ").replace("@inlinable ", "")
    if symbol["kind"]["identifier"] not in ("swift.property", "swift.type.property", "swift.var"):
        return [text]
    readable = text.replace("let ", "var ", 1).split(" {")[0].replace("@NodeBuilder ", "")
    is_settable = "let " not in text and not text.endswith("{ get }")
    return [readable, readable + " { set }"] if is_settable else [readable]


def public_declarations(modules):
    graphs = symbol_graphs(modules)
    symbols = {symbol["identifier"]["precise"]: symbol for graph in graphs for symbol in graph["symbols"]}
    found = {(".".join(symbol["pathComponents"]), text) for symbol in symbols.values() for text in describe(symbol)}
    for link in (link for graph in graphs for link in graph["relationships"]):
        if link["kind"] == "conformsTo" and link["source"] in symbols:
            protocol = link.get("targetFallback") or symbols[link["target"]]["names"]["title"]
            found.add((".".join(symbols[link["source"]]["pathComponents"]), "is " + protocol.split(".")[-1]))

    # What a type alias stands for is there under the alias too.
    for alias, text in list(found):
        if text.startswith("typealias "):
            real = text.split(" = ")[1]
            for path, member in list(found):
                if path == real or path.startswith(real + "."):
                    found.add((alias + path.removeprefix(real), member.replace(real, alias.split(".")[-1])))
    # Whether a type happens to be trivial is nothing that source code can rely on.
    return sorted(f"{path}\t{text}" for path, text in found if text != "is BitwiseCopyable")


def undocumented(modules):
    """An enum's cases go by its own comment. What the compiler writes has no place in the source."""
    return sorted(
        ".".join(symbol["pathComponents"])
        for graph in symbol_graphs(modules)
        for symbol in graph["symbols"]
        if "location" in symbol and "docComment" not in symbol and symbol["kind"]["identifier"] != "swift.enum.case"
    )


if __name__ == "__main__":
    print("\n".join(public_declarations(Path(sys.argv[1]))))
