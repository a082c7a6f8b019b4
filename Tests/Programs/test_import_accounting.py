"""Every amount in an imported file ends as a price on the menu, or in the list of those not taken."""

import io
import json
import random
import re
import shutil
import zipfile

import pytest
from shops import FIXTURES

MENU_CASES = [
    case.name
    for case in sorted((FIXTURES / "imports").iterdir())
    if json.loads((case / "expected.json").read_text())["command"][1] == "menu"
]
# Where a person could type: the end of a word that is not a part of the format's own marks.
TYPED = {
    ".html": r">[^<>]*?\w(?=[ <])",
    ".json": r': *"[^"\\]*?\w(?=[ "])',
    ".xlsx": r"<t[ >][^<]*?\w(?=[ <])",
    ".yml": r': +"?[^"\n]*?\w(?=[ "\n])',
}


def with_amount(text, ending, amount, dice):
    places = [match.end() for match in re.finditer(TYPED.get(ending, r"\w(?=[ \t\n]|[,;]\D)"), text)]
    # A number in front of a unit is a measure, as in 0.33 l.
    place = dice.choice([place for place in places if not re.match(r" (gr?|ml|cl|l|oz)\b", text[place:])])
    return f"{text[:place]} {amount}{text[place:]}"


def workbook_with_amount(data, amount, dice):
    source, changed = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    part = dice.choice([name for name in source.namelist() if re.search(rb"<t[ >]", source.read(name))])
    with zipfile.ZipFile(changed, "w") as target:
        for name in source.namelist():
            text = source.read(name)
            target.writestr(name, with_amount(text.decode(), ".xlsx", amount, dice) if name == part else text)
    return changed.getvalue()


def not_taken(site):
    return "".join(file.read_text() for file in site.content.glob("imports/*.txt"))


@pytest.mark.parametrize("case", MENU_CASES)
def test_an_amount_anywhere_is_taken_or_listed(shop, case):
    site = shop()
    shutil.copytree(FIXTURES / "imports" / case, site.folder, dirs_exist_ok=True)
    (site.folder / "site.json").replace(site.content / "site.json")
    command = json.loads((site.folder / "expected.json").read_text())["command"]
    file = site.folder / command[2]
    original = file.read_bytes()
    for seed in range(4):
        dice = random.Random(f"{case} {seed}")
        if file.suffix == ".xlsx":
            file.write_bytes(workbook_with_amount(original, "87.65", dice))
        else:
            file.write_text(with_amount(original.decode(), file.suffix, "87.65", dice))
        for folder in ["menu", "imports"]:
            shutil.rmtree(site.content / folder, ignore_errors=True)
        result = site.run(*command)
        menu = "".join(file.read_text() for file in site.content.glob("menu/*.md"))
        if result.returncode:
            assert ": error: " in result.stderr and not menu and not not_taken(site), seed
            continue
        is_price = re.search(r"(?m)^(## .* — |- price: |- options: ).*87[.,]65", menu)
        assert is_price or ': 87.65 in "' in not_taken(site), (seed, menu)
        counts = re.fullmatch(r"(\d+) prices?: (\d+) on the menu, (\d+) not taken.", result.stdout.splitlines()[-1])
        assert int(counts[1]) == int(counts[2]) + int(counts[3])
        assert int(counts[3]) == not_taken(site).count(' in "')


def test_the_list_names_each_place_and_goes_when_nothing_is_left(shop):
    site = shop()
    rows = "Name,Description,Price\nSoup,With bread {},4.50\nTea,,2.00\n"
    (site.folder / "a.csv").write_text(rows.format("+0.80"))
    result = site.run("import", "menu", "a.csv")
    assert result.stdout.endswith("3 prices: 2 on the menu, 1 not taken.\n")
    assert 'a.csv:2: 0.80 in "Soup,With bread +0.80,4.50"' in not_taken(site)
    assert site.run("check", "--strict").returncode == 0

    (site.folder / "a.csv").write_text(rows.format(""))
    assert site.run("import", "menu", "a.csv", "--force").stdout.endswith("2 prices: 2 on the menu, 0 not taken.\n")
    assert not not_taken(site)


@pytest.mark.parametrize(
    ("command", "text", "wanted"),
    [
        ("menu", "A,B,C,D\nSoup,Hot,1,2\nTea,Cold,7,4\n", ["--column name=", "--column price="]),
        ("purchases", "A,B,Item,Price\n1,2026-03-14,Tea,2\n", ["--column order=", "--column date="]),
        ("menu", "Name,Price\nSoup,0\nTea,0\n", ["every price is zero"]),
    ],
)
def test_a_refusal_names_all_that_is_needed_and_offers_no_trust_in_nonsense(shop, command, text, wanted):
    site = shop()
    (site.folder / "a.csv").write_text(text)
    result = site.run("import", command, "a.csv")
    assert result.returncode == 1
    assert all(words in result.stderr for words in wanted) and "--trust" not in result.stderr


@pytest.mark.parametrize(
    ("name", "text", "headings", "counts"),
    [
        (
            "a.txt",
            "Riesling 6 / 22 €\nWater 3 €",
            ["Riesling — Option 1: 6.00 / Option 2: 22.00", "Water — 3.00"],
            "3 3 0",
        ),
        (
            "a.md",
            "Tea 3 € | Mint tea 3,50 €\n\nBun \\- 2\\.50",
            ["Tea — 3.00", "Mint tea — 3.50", "Bun — 2.50"],
            "3 3 0",
        ),
        (
            "a.md",
            "- Soup 5.00\n\n| Item | Price |\n|--|--|\n| Pie | 9.00 |",
            ["Soup — 5.00", "Pie — 9.00"],
            "2 2 0",
        ),
        (
            "a.html",
            "<h2>A</h2><div><i class=price>4.00</i><h3>Flan</h3></div><div><i class=price>5.00</i><h3>Tart</h3></div>",
            ["Flan — 4.00", "Tart — 5.00"],
            "2 2 0",
        ),
        (
            "a.csv",
            "Gerecht,Prijs,\nKaas,4.50,\nWijn,Glas,Fles\nMerlot,5,24\n",
            ["Kaas — 4.50", "Merlot — Glas 5.00 / Fles 24.00"],
            "3 3 0",
        ),
        (
            "a.yml",
            "- {name: Teas, price: 2.8, items: [Assam]}\n- {name: B, price: 4, items: [{name: Apple, extra: 0.5}]}",
            ["Assam — 2.80", "Apple — 4.00"],
            "3 2 1",
        ),
    ],
)
def test_prices_in_unusual_places(shop, name, text, headings, counts):
    site = shop().configure(currency="EUR")
    (site.folder / name).write_text(text)
    closing = site.run("import", "menu", name).stdout.splitlines()[-1]
    assert re.findall("(?m)^## (.*)", (site.content / "menu/a.md").read_text()) == headings
    assert re.findall(r"\d+", closing) == counts.split()
