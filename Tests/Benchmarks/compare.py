"""Measures what docs/speed.md reports, and prints a line of JSON for each case.

The programs take turns, each writing into an empty folder, and the medians are printed.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from board import week_on_the_board
from browser import change_to_paint, save_to_browser, tap_to_paint
from compiling import compile_times
from growth import GROWTH
from imports import IMPORTS
from sites import FURTHER_LANGUAGES, SIZES, add_offers, make_photo_sites, make_sites, turn_everything_on
from workbook import json_and_workbook

BROWSER_CASES = ["serve", "tap", "cart", "board"]
CASES = [*SIZES, "everything", "rebuild", "workbook", "photos", "report", *BROWSER_CASES, *GROWTH, *IMPORTS, "make"]


def run(command: list[str], expected_code: int = 0) -> tuple[float, float]:
    """Returns wall seconds and peak megabytes. GNU time keeps this script's own memory out."""
    with tempfile.NamedTemporaryFile("r") as peak:
        start = time.perf_counter()
        result = subprocess.run(["/usr/bin/time", "-qf", "%M", "-o", peak.name, *command], capture_output=True)
        seconds = time.perf_counter() - start
        if result.returncode != expected_code:
            raise SystemExit(f"{command[0]} exited with {result.returncode}: {result.stderr[:1000].decode()}")
        return seconds, int(peak.read()) / 1024


def load_afresh(program: str) -> None:
    """A program that was just written is cached in pieces of 2 MB, each of which counts whole towards its peak."""
    with open(program) as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    subprocess.run([program, "--help"], capture_output=True, check=True)


def compare(root: Path, carte: str, hugo: str, runs: int, pattern: str, at_least: int) -> dict[str, object]:
    os.environ["CARTE_CACHE"] = str(root / "out/cache")
    commands = {
        "hugo": [hugo, "--quiet", "-s", f"{root}/hugo", "-d", f"{root}/out/hugo"],
        "carte": [carte, "generate", "--content", f"{root}/content", "--output", f"{root}/out/carte"],
        "copy": ["cp", "-r", f"{root}/out/carte", f"{root}/out/copy"],
    }
    samples: dict[str, list[tuple[float, float]]] = {name: [] for name in commands}
    for _ in range(runs):
        for folder in ["out", "hugo/resources"]:
            shutil.rmtree(root / folder, ignore_errors=True)
        for name, command in commands.items():
            samples[name].append(run(command))

    report: dict[str, object] = {}
    medians = {
        name: [statistics.median(column) for column in zip(*taken, strict=True)] for name, taken in samples.items()
    }
    for name, (seconds, megabytes) in medians.items():
        files = list((root / "out" / name).rglob(pattern))
        if len(files) < at_least:
            raise SystemExit(f"{name} wrote only {len(files)} files")
        size = sum(file.stat().st_size for file in files) >> 10
        report[name] = {"seconds": round(seconds, 3), "peakMB": round(megabytes), "files": len(files), "kB": size}
    report["timesAsFast"] = round(medians["hugo"][0] / medians["carte"][0], 1)
    report["shareOfMemory"] = round(medians["carte"][1] / medians["hugo"][1], 2)
    return report


def rebuild(root: Path, carte: str, runs: int) -> dict[str, object]:
    """Into an empty folder, over that output, and over it again with one price changed."""
    menu, output = root / "content/menu/menu.json", root / "out"
    command = [carte, "generate", "--content", f"{root}/content", "--output", str(output)]
    original = menu.read_text()
    changed = json.loads(original)
    changed[0]["items"][0]["price"] = 1

    def times() -> set[tuple[Path, int]]:
        return {(file, file.stat().st_mtime_ns) for file in output.rglob("*") if file.is_file()}

    seconds: dict[str, list[float]] = {"first": [], "same": [], "onePrice": []}
    written = {}
    for _ in range(runs):
        shutil.rmtree(output, ignore_errors=True)
        for name, text in zip(seconds, [original, original, json.dumps(changed, indent=1)], strict=True):
            menu.write_text(text)
            before = times()
            seconds[name].append(run(command)[0])
            written[name] = len(times() - before)
    medians = {name: statistics.median(taken) for name, taken in seconds.items()}
    return {
        name: {"seconds": round(median, 3), "ofFirst": round(median / medians["first"], 2), "written": written[name]}
        for name, median in medians.items()
    }


def grow(case: str, root: Path, carte: str, runs: int) -> dict[str, object]:
    make, sizes, code = GROWTH[case]
    figures = []
    for size in sizes:
        content, output = root / f"content-{size}", root / "out"
        for path, text in ({"site.json": '{"name": "Shop", "currency": "USD"}'} | make(size)).items():
            (content / path).parent.mkdir(parents=True, exist_ok=True)
            (content / path).write_text(text)
        samples = []
        for _ in range(runs):
            shutil.rmtree(output, ignore_errors=True)
            samples.append(run([carte, "generate", "--content", str(content), "--output", str(output)], code))
        seconds, megabytes = (statistics.median(column) for column in zip(*samples, strict=True))
        written = sum(file.stat().st_size for file in output.rglob("*") if file.is_file())
        figures.append({"size": size, "seconds": round(seconds, 3), "peakMB": round(megabytes), "kB": written >> 10})
    small, large = figures
    return {"small": small, "large": large, "times": {key: round(large[key] / (small[key] or 1), 1) for key in small}}


def import_menu(case: str, root: Path, carte: str, runs: int) -> dict[str, object]:
    name, make, sizes, code = IMPORTS[case]
    content = root / "content"
    content.mkdir()
    (content / "site.json").write_text('{"name": "Shop", "currency": "USD"}')
    figures: dict[str, object] = {}
    for size in sizes:
        data = make(size)
        (root / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        samples = []
        for _ in range(runs):
            shutil.rmtree(content / "menu", ignore_errors=True)
            samples.append(run([carte, "import", "menu", str(root / name), "--content", str(content)], code))
        seconds, megabytes = (statistics.median(column) for column in zip(*samples, strict=True))
        figures[str(size)] = {"seconds": round(seconds, 3), "peakMB": round(megabytes)}
    return figures


def report_on(root: Path, carte: str, runs: int, purchases: int) -> dict[str, object]:
    make_sites(root, SIZES["shop"][0], purchases)
    samples = [run([carte, "report", "--content", f"{root}/content"]) for _ in range(runs)]
    seconds, megabytes = (statistics.median(column) for column in zip(*samples, strict=True))
    return {"seconds": round(seconds, 2), "peakMB": round(megabytes)}


def measure(case: str, root: Path, carte: str, hugo: str, runs: int) -> dict[str, object]:
    if case == "make":
        return compile_times(root, os.environ.get("BESIDE"))
    if case in GROWTH:
        return grow(case, root, carte, runs)
    if case in IMPORTS:
        return import_menu(case, root, carte, runs)
    if case == "workbook":
        return json_and_workbook(root, carte, runs, run)
    if case == "photos":
        make_photo_sites(root)
        return compare(root, carte, hugo, runs, "*.webp", 18)
    if case == "report":
        return report_on(root, carte, runs, purchases=100_000)
    if case == "tap":
        make_sites(root, 300, 0)
        return tap_to_paint(root, carte)
    if case == "cart":
        make_sites(root, 300, 0)
        add_offers(root, 20)
        return change_to_paint(root, carte)
    if case == "board":
        return week_on_the_board(root, carte)
    if case == "serve":
        make_sites(root, *SIZES["shop"])
        return save_to_browser(root, carte)

    size = SIZES.get(case, SIZES["chain"])
    make_sites(root, *size)
    if case == "rebuild":
        return rebuild(root, carte, runs)
    if case == "everything":
        turn_everything_on(root)
        return compare(root, carte, hugo, runs, "*.html", sum(size) * (1 + len(FURTHER_LANGUAGES)))
    return compare(root, carte, hugo, runs, "*.html", sum(size))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", help=f"any of {', '.join(CASES)} (default: all)")
    parser.add_argument("--carte", required=True)
    parser.add_argument("--hugo", required=True)
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--scratch", default="/dev/shm", help="in memory by default: shared disks are too noisy")
    args = parser.parse_args()
    if not set(args.cases) <= set(CASES):
        parser.error(f"the cases are {', '.join(CASES)}")
    for program in [args.carte, args.hugo]:
        load_afresh(program)
    for case in args.cases or CASES:
        with tempfile.TemporaryDirectory(dir=args.scratch) as scratch:
            report = measure(case, Path(scratch), os.path.abspath(args.carte), os.path.abspath(args.hugo), args.runs)
        print(json.dumps({"case": case} | report), flush=True)


if __name__ == "__main__":
    main()
