"""Text with two readings is an error, and nothing is published that the owner didn't mean."""

import json
import re
import subprocess

import pytest
from shops import CARTE, snapshot


def page(site, path="index.html"):
    return (site.build().public / path).read_text()


def purchase(number, date, **fields):
    return {"id": number, "date": date, "lines": [{"name": "Tea", "price": 2}]} | fields


@pytest.mark.parametrize(
    ("price", "readings"),
    [
        ("Half $9.00 / Whole $16.00 serves 4", ["at $16.00", "at 4"]),
        ("Small 2.00 / Large 3.50 for 2", ["at 3.50", "at 2"]),
        ("Half 9 / Whole 16 feeds about 6", ["at 16", "at 6"]),
        ("Half 9 / Whole (16.00) serves: 4", ["at 16.00", "at 4"]),
        ("Half 9.00 / Whole 16.00 was 18.00", ["at 16.00", "at 18.00"]),
        ("Single 9 / Double 12 add bacon 2", ["at 12", "at 2"]),
        ("Half 9 serves 2 / Whole 16 serves 4", ["at 9", "at 2"]),
        ("Piece 2.40 / per 100", ["a count", "at 100"]),
        ("9.00 – 16.00", ["at 9.00", "at 16.00"]),
        ("$16 - 4", ["at $16", "at 4"]),
    ],
)
def test_a_price_with_two_readings_shows_both(shop, price, readings):
    result = shop().write("menu/a.md", f"## Pie — {price}").run("check")
    assert result.returncode == 1 and all(reading in result.stderr for reading in readings), result.stderr


@pytest.mark.parametrize(
    ("heading", "lowest"),
    [
        ("Cola — 0.33 l 2.50 / 1.25 l 4", "2.50"),
        ("Wings — 6 wings 5 / Large 12 wings 9", "5.00"),
        ("Pie — Half 9 / Whole (serves 4): 16", "9.00"),
        ("Tray — For 4 people $20 / For 8 people $35", "20.00"),
        ("Gift card $25 — 25.00", "25.00"),
        ("Pizza — 12 — 9.50", "9.50"),
        ("Rioja - 2018 - 32", "32.00"),
        ("Coke 1.25 — 3.00", "3.00"),
        ("Lunch 11.30 - 14.30 — 9.50", "9.50"),
        ("Feast — Set 1 for two 30 / Set 2 for four 55", "30.00"),
        ("Cake — Round 8 serves 12: 35 / Round 10 serves 20: 50", "35.00"),
    ],
)
def test_numbers_in_names_are_no_rivals(shop, heading, lowest):
    assert [item["price"] for item in shop().write("menu/a.md", f"## {heading}").items()] == [lowest]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("allergens: rye, almonds", "Contains: gluten (rye), tree nuts (almonds)"),
        ("allergens: Roggen, Gerste, Dinkel", "Contains: gluten (rye, barley, spelt)"),
        ("allergens: gluten (wheat, oats), cashew nuts", "Contains: gluten (wheat, oats), tree nuts (cashews)"),
        ("allergens: almonds, may contain nuts", "Contains: tree nuts (almonds, …)"),
        ("allergens: milk\n- May contain: Mandeln", "Contains: milk, tree nuts (almonds)"),
        ("allergens: A, G", "Contains: A, G · Other allergens unknown"),
        ("allergens: coconut milk", "Contains: coconut milk · Other allergens unknown"),
        ("allergens: noix, amandes", "Contains: tree nuts (almonds, walnuts)"),
        ("allergens: milk\n- contains: peanuts", "Contains: milk · Other allergens unknown"),
        ("allergens: milk\n- Nuts: yes", "Contains: milk · Other allergens unknown"),
        ("allergens: milk\n- ingredients: cheese, no nuts", "Contains: milk"),
        ("allergens: n/a", "Allergens unknown"),
        ("Allergene: keine", "Free of the 14 major allergens"),
        ("Allergènes: aucun", "Free of the 14 major allergens"),
        ("アレルゲン：小麦、くるみ", "Contains: gluten (wheat), tree nuts (walnuts)"),
    ],
)
def test_allergens_are_shown_as_meant(shop, written, shown):
    assert f'"allergens">{shown}<' in page(shop().write("menu/a.md", f"## Bread — 2\n- {written}"))


@pytest.mark.parametrize(
    "table",
    [
        "Name,Price,Allergens,,\nSatay,5,soy,peanuts,sesame",
        "Name,Price,Allergens,Peanuts\nSatay,5,soy,x",
        "Name,Size,Price,Allergens\nCoffee,Black,3,none\nCoffee,Latte,4,",
    ],
)
def test_a_table_that_says_more_or_less_than_is_read_leaves_doubt(shop, table):
    assert "data-undeclared" in page(shop().write("menu/a.csv", table))


@pytest.mark.parametrize("language", ["de", "es", "fr", "ja", "zh-Hans", "zh-Hant"])
def test_each_cereal_and_nut_is_understood_as_the_interface_writes_it(shop, language):
    english = "wheat,rye,barley,oats,spelt,khorasan wheat,almonds,hazelnuts,walnuts,cashews,pecans,Brazil nuts"
    site = (
        shop()
        .configure(language=language)
        .write("menu/a.md", f"## A — 2\n- allergens: {english},pistachios,macadamias")
    )
    kinds = ", ".join(re.findall(r"\((.*?)\)", re.search(r'"allergens">(.*?)<', page(site))[1]))
    assert len(kinds.split(", ")) == 14
    site.write("menu/a.md", f"## A — 2\n- allergens: {kinds}")
    assert site.run("check", "--strict").returncode == 0 and 'data-allergens="gluten nuts"' in page(site)


@pytest.mark.parametrize("word", ["pinenuts", "pecanuts", "chestnuts", "custard", "malt", "silk", "peas"])
def test_advice_never_swaps_one_allergen_for_another(shop, word):
    result = shop().write("menu/a.md", f"## Pie — 2\n- allergens: {word}").run("check")
    assert result.returncode == 0 and "is shown as written" in result.stderr and "Did you mean" not in result.stderr


@pytest.mark.parametrize("field", ["hidden: true", "visible: no", "Published: false"])
def test_a_hidden_dish_is_published_nowhere(shop, field):
    menu = f"# Mains\n## Tea — 2\n## Quokka — 9\n![](images/quokka.svg)\n- {field}\n## Unpriced\n- hidden: yes"
    site = shop().write("menu/a.md", menu).write("images/quokka.svg", "<svg/>").build()
    assert not [path for path, data in snapshot(site.public).items() if b"uokka" in data + path.encode()]


def test_categories_choices_and_pages_can_be_hidden_too(shop):
    group = {"name": "Milk", "choices": ["Oat", {"name": "Quokka milk", "hidden": True}]}
    site = shop().write("menu/a.md", "# Quokkas\n- hidden: yes\n## Quokka pie — 9")
    site.write(
        "menu/b.json", {"name": "B", "items": [{"name": "Tea", "price": 2, "options": [group], "available": False}]}
    )
    site.write("pages/quokka.md", "---\ndraft: true\n---\nQuokka")
    assert [item["soldOut"] for item in site.items()] == [True]
    assert not [path for path, data in snapshot(site.public).items() if b"uokka" in data + path.encode()]

    site.write("purchases/a.json", purchase("1", "2026-03-14", lines=[{"item": "quokka-pie"}]))
    assert "$9.00" in page(site, "receipts/1/index.html")


@pytest.mark.parametrize(
    ("hours", "label"),
    [
        ('{"2026-12-24": "12:00-15:00"}', "Served Dec 24, 2026 12:00 PM–3:00 PM"),
        ('{"2026-12-24..2026-12-26": "24h"}', "Served Dec 24, 2026 – Dec 26, 2026"),
        ('{"2026-12-25": "closed"}', "Not served on Dec 25, 2026"),
    ],
)
def test_a_dishs_dates_are_shown(shop, hours, label):
    assert f'"served">{label}<' in page(shop().write("menu/a.md", f"## Goose — 20\n- hours: {hours}")).replace(
        "\u202f", " "
    )


def test_a_menu_text_and_a_phrase_are_translated_apart(shop):
    site = shop().configure(languages=["de"], timeZone="UTC", hours={"mon": "09:00-17:00"})
    site.write("menu/a.md", "## Pizza — 9\n- options: [{name: Fold, choices: [Flat, Closed]}]")
    site.write("translations/de.json", {"Closed": "Zugeklappt", "Your cart": "Dein Tablett"})
    item = page(site, "de/item/pizza/index.html")
    assert ">Zugeklappt</span>" in item and "<dd>Geschlossen</dd>" in item and "Dein Tablett" in item
    site.write("translations/de.json", {"Closed": "Zugeklappt", "interface: Closed": "Ruhetag"})
    assert "<dd>Ruhetag</dd>" in page(site, "de/item/pizza/index.html")


def test_a_whole_interface_that_was_translated_with_one_entry_for_both_stays(shop):
    site = shop().configure(languages=["sv"]).write("menu/a.md", "# Menu\n## Tea — 2")
    site.write("translations/sv.json", {"Menu": "Matsedel", "Your cart": "Varukorg"})
    assert ">Menu<" not in page(site, "sv/cart/index.html")


def test_the_dates_of_one_file_have_one_reading(shop):
    site = shop().configure(language="en-US")
    site.write("purchases/a.json", [purchase("1", "04.03.2026"), purchase("2", "15.03.2026")])
    assert "Mar 4, 2026" in page(site, "receipts/1/index.html")
    site.write("purchases/a.json", [purchase(n, date) for n, date in enumerate(["04/03/26", "15/03/26", "03/16/26"])])
    assert "could be 2026-04-03 or 2026-03-04" in site.run("check").stderr


def test_of_an_order_and_its_change_the_later_counts(shop):
    site = shop().write("purchases/a.json", purchase("A", "2026-03-14", slug="x", change=1))
    site.write("purchases/b.json", purchase("A", "2026-03-14", slug="x", lines=[{"name": "Earlier", "price": 1}]))
    assert "Earlier" not in page(site, "receipts/x/index.html")

    result = site.write("purchases/a.json", purchase("A", "2026-03-14", slug="x")).run("check")
    assert result.returncode == 1 and "remove the earlier" in result.stderr and "'slug'" not in result.stderr


@pytest.mark.parametrize(
    ("encoding", "settings", "name", "expected"),
    [
        ("gbk", {"currency": "CNY", "language": "zh-CN"}, "茶", "-￥2.00"),
        ("euc-kr", {"currency": "KRW", "language": "ko"}, "차", "-￦2"),
        ("cp858", {"currency": "SEK", "language": "sv"}, "Chef’s “te” – smörgås", "-2,00 kr"),
        ("cp437", {"currency": "EUR", "language": "de"}, "Łódź…", "-2,00 EUR"),
        ("shift-jis", {"currency": "JPY", "language": "en"}, "㈱茶①", "-\\2"),
    ],
)
def test_a_printer_gets_the_nearest_sign_that_it_has(shop, encoding, settings, name, expected):
    site = shop().configure(**settings)
    site.write("sale.json", purchase("1", "2026-03-14", lines=[{"name": name, "price": 2, "quantity": -1}]))
    command = [CARTE, "receipt", "content/sale.json", "--format", "escpos", "--encoding", encoding]
    printed = subprocess.check_output(command, cwd=site.folder)
    [line] = [line for line in printed.split(b"\n") if line.startswith(b"-1 x")]
    assert b"?" not in printed and len(line) == 42
    assert line.decode("cp932" if encoding == "shift-jis" else encoding).endswith(expected)
    assert (b"\x1bR\x08" in printed) == (encoding == "shift-jis")


def test_the_output_grows_no_faster_than_the_pages(shop):
    def size(count):
        site = shop()
        for number in range(count):
            site.write(f"pages/page-{number}.md", "Text")
        assert page(site).count('href="page-') == count
        return sum(len(data) for path, data in snapshot(site.public).items() if path.startswith("page-"))

    assert size(30) * 12 > size(300)


def test_a_full_list_of_sizes_can_be_proved(shop):
    sizes = {f"Size {number}": number + 1 for number in range(500)}
    site = shop().write("menu/a.json", json.dumps({"name": "A", "items": [{"name": "Tea", "price": sizes}]}))
    assert [item["price"] for item in site.items()] == ["1.00"]
