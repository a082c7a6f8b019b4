"""The manual's links lead somewhere, its examples build, and its figures are the ones that Carte gives.

The examples under one heading make one shop. HTML comments say what each example is. These go before a table:

    <!-- sheet: Menu -->                      a sheet of shop.xlsx
    <!-- sheet for the whole page: Menu -->   the same, for every example on the page
    <!-- sheet with a relay: Shop -->         the same, in a shop whose board has a relay

These go before a block of code:

    <!-- file: menu/pizza.md -->              a file in content/
    <!-- keys of site.json -->                keys to add to site.json
    <!-- keys of ordering -->                 keys to add to `ordering`; ", in euros" or ", with a warning" may follow
    <!-- import: menu -->                     a CSV file for `carte import menu`, or for `carte import purchases`
    <!-- not run: the reason -->

These go after the text that states a figure:

    <!-- order: 2 pizza size=large toppings=ham+egg*2; cola | mode=delivery code=HELLO | total=18.50 -->
    <!-- receipt: purchases/a.json | total=14.38 -->
    <!-- earliest: cake | ordered=08:00 days=2 ready=11:00 -->

test_recipes.py runs the recipes.
"""

import io
import json
import re
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from links import checked, written
from PIL import Image
from shops import PROJECT, Shop
from workbooks import saved, workbook

PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").rglob("*.md"))]
CODE_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
WAY_TO_PAY = re.compile(r'\| Payment (?:\d )?(?:link|IBAN|account holder) \||"(?:link|iban|holder)": ')
SHEET = re.compile(r"<!-- sheet([^:]*): (\w+) -->\n((?:\|.*\n)+)")
MARKED_CODE = re.compile(r"<!-- ([^\n]*) -->\n```\w+\n(.*?)^```$", re.DOTALL | re.MULTILINE)
FIGURES = re.compile(r"<!-- (order|receipt|earliest): (.*) -->")
KNOWN_COMMENT = re.compile(
    r"(sheet( for the whole page| with a relay)?|file|import|not run|order|receipt|earliest): .+"
    r"|keys of (site\.json|ordering(, in euros|, with a warning)?)"
)

FRIDAY_EVENING = "2026-03-13T18:00"
USUAL_SETTINGS = {"Name": "Shop", "Currency": "USD", "Time zone": "America/Chicago", "WhatsApp": "+1 555 010 0199"}
USUAL_MENU = [["Category", "Name", "Price"], ["Grill", "Burger", 7.99], ["Grill", "Fries", 3]]
# The base point of P-256, which is a valid public key.
POINT = bytes.fromhex(
    "046b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296"
    "4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5"
)
RELAY_SETTINGS = {"Board relay": "https://relay.example", "Board key": "1." + checked(POINT * 2)}


def name_of(page):
    return str(page.relative_to(PROJECT))


def prose(page):
    return CODE_BLOCK.sub("", page.read_text())


def anchors(page):
    """The ids that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each relative link and picture."""
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for target in re.findall(r"\]\(([^)]+)\)", text) + re.findall(r'(?:src|href)="([^"]+)"', text):
        if not target.startswith("https://"):
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_and_pictures_lead_somewhere(page):
    broken = [
        f"{file}#{anchor}"
        for file, anchor in links(page)
        if not file.is_file() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


@pytest.mark.parametrize("part", ["guide", "reference"])
def test_the_index_lists_every_page(part):
    index = PROJECT / "docs" / part / "README.md"
    assert set(index.parent.glob("*.md")) - {file for file, _ in links(index)} == {index}


@pytest.mark.parametrize("page", [page for page in PAGES if page.name != "recipes.md"], ids=name_of)
def test_no_example_is_left_out(page):
    text = page.read_text()
    comments = re.findall(r"<!-- (.*?) -->", text)
    assert [comment for comment in comments if not KNOWN_COMMENT.fullmatch(comment)] == []
    assert len(SHEET.findall(text)) == sum(comment.startswith("sheet") for comment in comments)
    assert re.findall(r"(?<!-->\n)```(?:json|markdown|csv)\n.*", text) == []


@dataclass
class Section:
    page: Path
    heading: str
    text: str

    @property
    def visible_text(self):
        return re.sub(r"<!--.*?-->", "", self.text)


def sections(page):
    text = page.read_text()
    # A menu in a block of code has headings too.
    without_code = CODE_BLOCK.sub(lambda block: " " * len(block[0]), text)
    headings = list(re.finditer(r"^#+ (.*)", without_code, re.MULTILINE))
    ends = [heading.start() for heading in headings[1:]] + [len(text)]
    return [Section(page, heading[1], text[heading.end() : end]) for heading, end in zip(headings, ends, strict=True)]


EXAMPLES = [section for page in PAGES for section in sections(page) if re.search("<!-- (?!not run)", section.text)]


def cell(text):
    """A spreadsheet keeps a typed amount as a number."""
    text = text.strip().strip("`")
    return float(text) if re.fullmatch(r"-?\d+(\.\d+)?", text) else text or None


def rows(table):
    header, _, *body = table.splitlines()
    return [[cell(text) for text in line[1:-1].split("|")] for line in [header, *body]]


def write_workbook(site, section):
    shared = [sheet for sheet in SHEET.findall(section.page.read_text()) if "whole page" in sheet[0]]
    tables = shared + SHEET.findall(section.text)
    sheets = {"Menu": USUAL_MENU} | {name: rows(table) for _, name, table in tables}
    header, *settings = sheets.get("Shop", [["Setting", "Value"]])
    relay = RELAY_SETTINGS if "sheet with a relay" in section.text else {}
    sheets["Shop"] = [header, *(USUAL_SETTINGS | relay | dict(settings)).items()]
    site.keep_in(saved(workbook(**sheets)))


def write_files(site, section):
    blocks = MARKED_CODE.findall(section.text)
    if not any(comment.startswith(("file: menu/", "import: menu")) for comment, _ in blocks):
        site.write("menu/grill.md", "## Burger — 7.99\n## Fries — 3.00\n")
    for comment, code in blocks:
        kind, _, argument = comment.partition(": ")
        if kind == "file":
            site.write(argument, code)
        elif kind == "keys of site.json":
            site.configure(**json.loads(f"{{{code}}}"))
        elif kind.startswith("keys of ordering"):
            site.configure(currency="EUR" if "in euros" in kind else "USD", ordering=json.loads(f"{{{code}}}"))
        elif kind == "import":
            (site.folder / "table.csv").write_text(code)
            result = site.run("import", argument, "table.csv")
            assert result.returncode == 0, result.stderr
        for path in re.findall(r"images/\w+\.jpg", code):
            photo = io.BytesIO()
            Image.new("RGB", (8, 8)).save(photo, "JPEG")
            site.write(path, photo.getvalue())


class Branch(Shop):
    """Has the overrides.json of another shop, and shares the rest of that shop's content."""

    def __init__(self, shared):
        super().__init__(shared.folder / "branch")
        self.base = shared.content
        (self.base / "overrides.json").rename(self.content / "overrides.json")

    def run(self, *arguments):
        return super().run(*arguments, "--base", self.base)


def pairs(text):
    return dict(pair.split("=") for pair in text.split())


def line(text):
    """Reads `2 pizza size=large toppings=ham+egg*2` as a line of a purchase."""
    quantity, item, groups = re.fullmatch(r"(?:(\d+) )?(\S+)(.*)", text).groups()
    choices = {}
    for group, chosen in pairs(groups).items():
        counts = [choice.partition("*") for choice in chosen.split("+")]
        choices[group] = {choice: int(count or 1) for choice, _, count in counts}
    return {"item": item, "quantity": int(quantity or 1), "choices": choices}


def check_receipt(site, section, path, figures):
    result = site.run("receipt", f"content/{path}", "--format", "json")
    assert result.returncode == 0, result.stderr
    receipt, expected = json.loads(result.stdout), pairs(figures)
    assert {key: receipt[key] for key in expected} == expected
    assert [amount for amount in expected.values() if f"${amount}" not in section.visible_text] == []


def check_order(site, section, lines, *rest):
    *details, figures = rest
    purchase = {"id": "1", "date": FRIDAY_EVENING, "mode": "pickup"} | pairs(" ".join(details))
    purchase["lines"] = [line(text) for text in lines.split("; ")]
    if "tip" in purchase:
        purchase["tip"] = {"percent": purchase["tip"]}
    site.write("../sale.json", purchase)
    check_receipt(site, section, "../sale.json", figures)


def check_earliest(site, section, item, times):
    """Carte judges an order by the real clock, so the order is placed within the last 24 hours."""
    times = pairs(times)
    now = datetime.now(ZoneInfo(USUAL_SETTINGS["Time zone"])).replace(tzinfo=None)
    placed = datetime.combine(now, time.fromisoformat(times["ordered"]))
    if placed > now:
        placed -= timedelta(days=1)
    earliest = datetime.combine(placed + timedelta(days=int(times["days"])), time.fromisoformat(times["ready"]))
    wait = (earliest - placed) // timedelta(minutes=1)

    def problems(minutes):
        def priced(cents):
            link = written([[item, 1, ""]], cents, placed.isoformat(), wait=minutes)
            return json.loads(site.run("order", link, "--format", "json").stdout)

        return priced(int(priced(0)["total"].replace(".", "")))["problems"]

    assert problems(wait) == [] and problems(wait - 5) != []
    assert times["ordered"] in section.visible_text and times["ready"] in section.visible_text


@pytest.mark.parametrize("section", EXAMPLES, ids=lambda section: f"{name_of(section.page)}: {section.heading}")
def test_an_example(tmp_path, section):
    site = Shop(tmp_path / "shop")
    if SHEET.search(section.text):
        write_workbook(site, section)
    else:
        write_files(site, section)

    if (site.content / "overrides.json").exists():
        site = Branch(site)

    result = site.run("check")
    assert result.returncode == 0, result.stderr
    warnings = [line for line in result.stderr.splitlines() if "warning:" in line]
    # An owner who copies a way to pay unchanged must be told, since the money would go elsewhere.
    copied = [warning for warning in warnings if "still the manual's example" in warning]
    assert len(copied) == len(WAY_TO_PAY.findall(section.text)), result.stderr
    assert (len(warnings) > len(copied)) == ("with a warning -->" in section.text), result.stderr

    checks = {"order": check_order, "receipt": check_receipt, "earliest": check_earliest}
    for kind, arguments in FIGURES.findall(section.text):
        checks[kind](site, section, *arguments.split(" | "))
