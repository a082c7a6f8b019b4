"""The two forms that are run by hand: setting up the shop, and the month's report."""

import calendar
import hashlib
import json
import re
import shutil
import textwrap
from datetime import date, timedelta
from pathlib import Path

import github
import history
import program
from program import Shop

CONTENT = Path("content")
SETTINGS = CONTENT / "site.json"
WORKBOOK = CONTENT / "shop.xlsx"
# The SHA-256 and the path of each file of the sample café, as `sha256sum` writes them.
SAMPLE_FILES = Path(".github/sample-files")
# Sales, photos and pages are not in a workbook, so a new one leaves them alone.
REPLACED_BY_A_WORKBOOK = ["site.json", "shop.xlsx", "options.json", "offers.json", "menu", "translations"]
NOTHING_CHANGED = "Your shop is as it was."


def set_up() -> bool:
    """Starts a shop, connects it to a hosted workbook, or hands out its workbook. True if the shop changed."""
    basics = {field: github.field(field) for field in ("name", "currency", "language")}
    address = github.field("workbook")
    if address and any(basics.values()):
        raise github.Problem(f"Fill in only the link, since the workbook has the shop's name. {NOTHING_CHANGED}")
    if address:
        connect(address)
    elif any(basics.values()) or github.is_ticked("replace"):
        start(basics)
    else:
        Shop().run("export", str(github.scratch("shop.xlsx"))).require("The workbook could not be made.")
        offer_workbook(', and "Replace" ticked')
        return False
    # GitHub's page for uploads can't make a folder.
    (CONTENT / "purchases").mkdir(exist_ok=True)
    (CONTENT / "purchases/.gitkeep").touch()
    return history.commit_and_push("Set up the shop", [CONTENT])


def start(basics: dict[str, str]) -> None:
    if missing := [field for field, answer in basics.items() if not answer]:
        raise github.Problem(f"Fill in the {' and the '.join(missing)} too. {NOTHING_CHANGED}")
    draft = github.scratch("new-shop")
    options = [f"--{field}={answer}" for field, answer in basics.items()]
    started = program.carte("init", str(draft), "--workbook", "--starter=blank", *options)
    started.require(f"The shop could not be started. {NOTHING_CHANGED}")
    remove_sample()
    remove_menu_and_settings()
    shutil.copy(draft / WORKBOOK, WORKBOOK)
    Shop().run("check").require(f"{NOTHING_CHANGED} Correct or delete these files, and run this again.")
    shutil.copy(WORKBOOK, github.scratch("shop.xlsx"))
    github.say(f"### Started {github.as_text(basics['name'])}")
    offer_workbook()


def connect(address: str) -> None:
    settings = written_settings()
    if settings.get("sources", {}).get("shop.xlsx") == address:
        raise github.Problem("Your shop is connected to that workbook already. Run Publish to bring in its changes.")
    is_empty = " 0 items " in Shop().run("check").output
    # The workbook may have been made from the sample, and name its pictures.
    remove_sample(keeping=CONTENT / "images")
    if is_empty and "name" not in settings:
        # With no earlier workbook, the pull takes this one's phone numbers and accounts as they are.
        WORKBOOK.unlink(missing_ok=True)
    else:
        remove_menu_and_settings()
        settings = {}
    settings["sources"] = settings.get("sources", {}) | {"shop.xlsx": address}
    SETTINGS.write_text(json.dumps(settings, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    pulled = Shop().run("pull").require(f"The workbook could not be used. {NOTHING_CHANGED}")
    github.say("### Connected to your workbook", pulled.lines)
    github.say("Changes that you make there reach the site within about an hour, or at once when you run **Publish**.")


def written_settings() -> dict:
    """The settings in site.json. Empty if the file is missing or is not plain JSON."""
    try:
        return dict(json.loads(SETTINGS.read_text(encoding="utf-8-sig")))
    except (OSError, TypeError, ValueError):
        return {}


def remove_sample(keeping: Path | None = None) -> None:
    """Removes the files of the sample café that the owner has not changed."""
    for line in SAMPLE_FILES.read_text().splitlines() if SAMPLE_FILES.exists() else []:
        digest, name = line.split(maxsplit=1)
        path = Path(name)
        if path.is_file() and path.parent != keeping and hashlib.sha256(path.read_bytes()).hexdigest() == digest:
            path.unlink()


def remove_menu_and_settings() -> None:
    places = [CONTENT / name for name in REPLACED_BY_A_WORKBOOK]
    files = [path for place in places for path in [place, *sorted(place.rglob("*"))] if path.is_file()]
    if files and not github.is_ticked("replace"):
        raise github.Problem(
            f"This repository has a shop of yours already. {NOTHING_CHANGED} "
            'To replace these files, run this again with "Replace" ticked.',
            map(str, files),
        )
    for path in files:
        path.unlink()


def offer_workbook(extra_instruction: str = "") -> None:
    github.set_output("workbook")
    github.say(
        "1. Download **shop.xlsx** under Artifacts, on this page.\n"
        "2. Import it into Google Sheets, and fill in your menu, hours and taxes.\n"
        "3. Share it so that anyone with the link can view it.\n"
        f"4. Run **Set up my shop** again, with only that link filled in{extra_instruction}."
    )


def report_month() -> None:
    if github.ask("GET", "")[1].get("private") is not True:
        raise github.Problem(
            "Anyone can read the runs of a public repository, so no report was made. "
            "Make the repository private under Settings."
        )
    last_month = date.today().replace(day=1) - timedelta(days=1)
    month = github.field("month") or f"{last_month:%Y-%m}"
    if not (parts := re.fullmatch(r"(2[0-9]{3})-(0?[1-9]|1[0-2])", month)):
        raise github.Problem("The month can't be read. Write it like 2026-03.", [month])
    first = date(int(parts[1]), int(parts[2]), 1)
    last = first.replace(day=calendar.monthrange(first.year, first.month)[1])

    folder = github.scratch("report")
    folder.mkdir()
    for shop in program.shops():
        text, page, table = (
            shop.run("report", f"--from={first}", f"--to={last}", f"--format={kind}")
            .require("The report could not be made.")
            .output
            for kind in ("text", "html", "csv")
        )
        for ending, written in (("html", page), ("csv", table)):
            name = f"{first:%Y-%m} {shop.branch}".strip()
            (folder / f"{name}.{ending}").write_text(written, encoding="utf-8")
        # Markdown shows indented lines as they are.
        github.say(f"### {shop.title}Sales in {first:%B %Y}\n\n{textwrap.indent(text, '    ')}")
    github.say("Download **report** under Artifacts for a page with charts, and a table for your accountant.")
    github.set_output("report")
