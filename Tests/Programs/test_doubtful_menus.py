"""Whatever bears on a price, an allergen or when a dish can be had is read, or named and kept off sale."""

import json
import re

import pytest
from workbooks import saved, through_libreoffice, with_part, workbook


def built(site, *options):
    """The published items by id, and what the build said. A folder that built before must pass --strict."""
    result = site.run("generate", *options)
    assert result.returncode == 0, result.stderr
    menu = json.loads((site.public / "menu.json").read_text())
    return {item["id"]: item for category in menu["categories"] for item in category["items"]}, result.stderr


def text_of(site, path):
    page = (site.public / path / "index.html").read_text()
    return " ".join(re.sub(r"<[^>]*>", " ", page.split("<main", 1)[1]).split())


def priced_book(value, number_format, title="Price"):
    book = workbook(Menu=[["Name", title], ["Olives", value]])
    book.active["B2"].number_format = number_format
    return saved(book)


@pytest.mark.parametrize("override", [{"contains": "peanuts"}, {"Peanuts": "yes"}, {"info": {"nuts": True}}])
def test_an_override_that_speaks_of_allergens_leaves_them_unknown(shop, override):
    site = shop().write("menu/a.md", "## Satay — 6\n- allergens: none")
    site.content.rename(site.folder / "shared")
    site.write("overrides.json", {"satay": override})
    built(site, "--base", "shared")
    assert "Free of" not in text_of(site, "item/satay") and "unknown" in text_of(site, "item/satay")


@pytest.mark.parametrize("merged", ["C2:D2", "C2:D3"])
def test_a_tick_merged_across_columns_counts_for_each(shop, merged):
    book = workbook(Menu=[["Name", "Price", "Peanuts", "Nuts"], ["Satay", 6, "x"], ["Brittle", 3]])
    book.active.merge_cells(merged)
    site = shop().write("menu/a.xlsx", saved(book))
    built(site, "--strict")
    for dish in ["satay", "brittle"][: 1 if merged == "C2:D2" else 2]:
        assert "peanuts, tree nuts" in text_of(site, f"item/{dish}")


@pytest.mark.parametrize(
    ("word", "shown"),
    [
        ("Weizenmehl", "gluten (wheat)"),
        ("Milchprodukte", "milk"),
        ("Tintenfisch", "molluscs"),
        ("wheat flour", "gluten (wheat)"),
        ("Erdnussöl", "peanuts"),
        ("farine de seigle", "gluten (rye)"),
        ("dairy products", "milk"),
    ],
)
def test_products_of_an_allergen_are_understood(shop, word, shown):
    site = shop().write("menu/a.md", f"## Dish — 6\n- allergens: {word}")
    built(site, "--strict")
    assert f"Contains: {shown}" in text_of(site, "item/dish") and "unknown" not in text_of(site, "item/dish")


@pytest.mark.parametrize("word", ["Buchweizenmehl", "coconut flour", "soy sauce"])
def test_what_only_sounds_like_one_stays_unknown(shop, word):
    site = shop().write("menu/a.md", f"## Dish — 6\n- allergens: {word}")
    assert "shown as written" in built(site)[1] and "unknown" in text_of(site, "item/dish")


def test_an_unknown_word_in_the_legend_warns_once(shop):
    site = shop().configure(allergenCodes={"X": "Zauberkraut"})
    site.write("menu/a.csv", "Name,Price,Allergens\n" + "".join(f"Dish {n},1,X\n" for n in range(100)))
    assert built(site)[1].count("warning:") == 1
    assert "unknown" in text_of(site, "item/dish-99")


@pytest.mark.parametrize(
    ("notice", "shown"),
    [
        ("2 days", "2 days"),
        ("2,880", "2 days"),
        ("48h", "2 days"),
        ("1,5 Std.", "90 minutes"),
        ("1 day 12 hours", "36 hours"),
    ],
)
def test_notice_may_be_a_duration(shop, notice, shown):
    site = shop().write("menu/a.csv", f'Name,Price,Lead minutes\nCake,20,"{notice}"')
    assert not built(site, "--strict")[0]["cake"]["soldOut"]
    assert f"Order {shown} ahead" in text_of(site, "item/cake")


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.csv", "Name,Price,Lead minutes\nCake,200,3024000"),
        ("a.csv", "Name,Price,Lead minutes\nCake,20,a while"),
        ("a.csv", "Name,Price,Lead minute\nCake,20,2880"),
        ("a.csv", "Name,Price,Lead time (working days)\nCake,20,2"),
        ("a.csv", "Name,Price,Days of notice\nCake,20,2"),
        ("a.md", "## Cake — 20\n- order in advance: 2 days"),
        ("a.csv", "Name,Price,Modes\nCake,20,catering"),
        ("a.csv", "Name,Price,Status\nCake,20,Awaiting approval"),
        ("a.csv", "Name,Price,Hidden\nCake,20,from May"),
        ("a.md", "# Cakes\n- leadMinutes: soon\n## Cake — 20"),
        ("a.md", "## Cake — 20\n- available: Fridays"),
        ("a.md", "## Cake — 20\n- hidden: perhaps"),
        ("a.md", "## Cake — 20\n- status: draft"),
        ("a.md", "## Cake — 20\n- published: yes\n- active: no"),
    ],
)
def test_a_dish_whose_terms_cant_be_read_cant_be_ordered(shop, path, text):
    items, said = built(shop().write(f"menu/{path}", text))
    assert items["cake"]["soldOut"] and f"menu/{path}:" in said


def test_each_size_has_its_own_deposit_and_calories(shop):
    rows = "Name,Size,Price,Deposit,Calories\nFizz,0.33 l,2.00,0.25,140\nFizz,1 l,3.20,0.15,420\nFizz,Glass,1.50,,\n"
    site = shop().write("menu/a.csv", rows)
    built(site, "--strict")
    for path in ["item/fizz", "print"]:
        assert "$0.25 (0.33 l) / $0.15 (1 l)" in text_of(site, path) and "1 l 420 kcal" in text_of(site, path)
    for size, total in [("0.33 l", "4.50"), ("1 l", "6.70"), ("Glass", "3.00")]:
        line = {"item": "fizz", "quantity": 2, "choices": {"size": size}}
        site.write("../sale.json", {"id": "1", "date": "2026-03-14", "mode": "pickup", "lines": [line]})
        assert json.loads(site.run("receipt", "sale.json", "--format", "json").stdout)["total"] == total


def test_an_import_keeps_deposits_by_size_and_a_lone_size(shop):
    rows = "Name,Size,Price,Deposit\nFizz,Can,2.00,0.25\nFizz,Bottle,3.20,0.15\nLager,0.5 l,4.20,\n"
    site = shop().write("../drinks.csv", rows)
    assert site.run("import", "menu", "drinks.csv").returncode == 0
    built(site, "--strict")
    assert "$0.25 (Can) / $0.15 (Bottle)" in text_of(site, "print") and "$4.20 / 0.5 l" in text_of(site, "print")


@pytest.mark.parametrize(
    ("title", "cells", "is_sold_out"),
    [("Lead minutes", ["", "2880"], True), ("Hours", ["11:00-14:00", "18:00-22:00"], True), ("Spice", [1, 2], False)],
)
def test_any_other_difference_between_sizes_is_reported(shop, title, cells, is_sold_out):
    site = shop().write("menu/a.csv", f"Name,Size,Price,{title}\nPie,Small,4,{cells[0]}\nPie,Large,9,{cells[1]}")
    items, said = built(site, "--strict")
    assert f"a.csv:3:13: warning: the sizes of 'Pie' differ under '{title}'" in said
    assert items["pie"]["soldOut"] == is_sold_out


def test_a_lone_size_stands_with_its_dish(shop):
    site = shop().write("menu/a.csv", "Name,Size,Price\nHouse lager,0.5 l,4.20\nCrisps,Regular,1")
    built(site, "--strict")
    for path in ["", "item/house-lager", "print"]:
        assert "$4.20 / 0.5 l" in text_of(site, path) and "Regular" not in text_of(site, path)


@pytest.mark.parametrize(
    ("value", "number_format", "named"),
    [
        (12.5, '"CHF" 0.00', "'CHF 12.50' is not in the shop's currency"),
        (12.5, "[$GBP] #,##0.00", "'GBP 12.50' is not in the shop's currency"),
        (12.5, "#,##0.00\\ [$zł-415]", "'12.50 zł' is not in the shop's currency"),
        (25, '0"K"', "'25K' is not a price"),
        (0, '0.00;-0.00;"ask us"', "'ask us' is not a price"),
    ],
)
def test_a_cell_that_shows_no_price_of_the_shops_is_not_sold(shop, value, number_format, named):
    site = shop().configure(currency="EUR").write("menu/a.xlsx", priced_book(value, number_format))
    items, said = built(site, "--strict")
    assert named in said and (items["olives"]["price"], items["olives"]["soldOut"]) == (None, True)
    assert "€" not in text_of(site, "print")


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (2.4, '0.00" / 100 g"', "€2.40 / 100 g"),
        (12.5, "[$EUR] 0.00", "€12.50"),
        (12.5, '_-* #,##0.00\\ "€"_-;\\-* #,##0.00\\ "€"_-;_-* "-"??\\ "€"_-;_-@_-', "€12.50"),
        (12, '0".–"', "€12.00"),
        (25000, '0,"K"', "€25,000.00"),
    ],
)
def test_a_cell_is_read_as_it_is_shown(shop, value, number_format, shown):
    site = shop().configure(currency="EUR").write("menu/a.xlsx", priced_book(value, number_format))
    assert not built(site, "--strict")[0]["olives"]["soldOut"] and shown in text_of(site, "item/olives")


def test_number_formats_survive_libreoffice(shop, tmp_path):
    site = shop().configure(currency="EUR")
    site.write("menu/a.xlsx", through_libreoffice(priced_book(12.5, '"CHF" 0.00'), tmp_path))
    assert "'CHF 12.50' is not in the shop's currency" in built(site, "--strict")[1]


def test_a_second_price_under_a_merged_title_is_reported(shop):
    book = workbook(Menu=[["Name", "Price"], ["Tea", 2, 3]])
    book.active.merge_cells("B1:C1")
    site = shop().write("menu/a.xlsx", saved(book)).write("../a.xlsx", saved(book))
    assert "'3' and the rest of its column are not read" in built(site, "--strict")[1]
    (site.content / "menu/a.xlsx").unlink()
    assert "'3' and the rest of its column are not read" in site.run("import", "menu", "a.xlsx").stderr


@pytest.mark.parametrize(
    ("language", "currency", "prices", "readings"),
    [
        ("en-US", "EUR", ["1.250", "12,50", "2,40"], "1.25 (with decimals) or 1250"),
        ("en-US", "EUR", ["1.250", "2", "3,2"], "1.25 (with decimals) or 1250"),
        ("en-US", "EUR", ["1,250", "12,50", "2,40"], "1.25 (with decimals) or 1250"),
        ("de", "EUR", ["1.250", "12.50", "2.40"], "1,25 (with decimals) or 1250"),
        ("fr", "TND", ["12.500", "3", "4"], "12,500 (with decimals) or 12500"),
        ("en", "KWD", ["1,250", "3", "4"], "1.250 (with decimals) or 1250"),
    ],
)
@pytest.mark.parametrize("way", ["csv", "md", "import"])
def test_an_amount_with_two_readings_shows_both(shop, language, currency, prices, readings, way):
    site = shop().configure(language=language, currency=currency)
    table = "Name;Price\n" + "".join(f"Dish {n};{price}\n" for n, price in enumerate(prices))
    if way == "import":
        said = site.write("../a.csv", table).run("import", "menu", "a.csv").stderr
        assert readings in said and [item["id"] for item in site.items()] == ["dish-1", "dish-2"]
        return
    headings = "".join(f"## Dish {n} — {price}\n" for n, price in enumerate(prices))
    items, said = built(site.write(f"menu/a.{way}", table if way == "csv" else headings), "--strict")
    assert readings in said and [item["soldOut"] for item in items.values()] == [True, False, False]
    assert items["dish-0"]["price"] is None


def test_an_offer_with_two_readings_never_applies(shop):
    site = shop().configure(currency="KWD").write("menu/a.md", "## Tea — 2")
    site.write("offers.json", [{"name": "Off", "amount": "1,250"}])
    site.write("../sale.json", {"id": "1", "date": "2026-03-14", "mode": "pickup", "lines": [{"item": "tea"}]})
    assert "never applies" in built(site, "--strict")[1]
    assert json.loads(site.run("receipt", "sale.json", "--format", "json").stdout)["total"] == "2.000"


@pytest.mark.parametrize("name", ["Options", "Delivery", "Liefergebiete"])
def test_a_sheet_of_settings_doesnt_go_on_sale(shop, name):
    book = saved(workbook(**{"Mains": [["Name", "Price"], ["Pie", 9]], name: [["Name", "Price"], ["LS6", 1.5]]}))
    site = shop().write("menu/a.xlsx", book).write("../a.xlsx", book)
    items, said = built(site, "--strict")
    assert f"a sheet named '{name}' probably doesn't list dishes" in said
    assert (items["pie"]["soldOut"], items["ls6"]["soldOut"]) == (False, True)
    (site.content / "menu/a.xlsx").unlink()
    assert "probably doesn't list dishes" in site.run("import", "menu", "a.xlsx").stderr
    assert [item["id"] for item in site.items()] == ["pie"]


def test_shopifys_unlisted_is_hidden(shop):
    rows = "Handle,Title,Variant Price,Status\npie,Pie,9.00,active\ntest,Test,1.00,Unlisted\n"
    assert list(built(shop().write("menu/a.csv", rows))[0]) == ["pie"]


@pytest.mark.parametrize("own", [{"phone": "555 0101"}, {"email": "north@example.com"}])
def test_a_branch_that_shares_the_first_shops_receiver_is_told(shop, own):
    site = shop().configure(ordering={"send": {"whatsapp": "+1 555 010 0199"}}).write("menu/a.md", "## Tea — 2")
    site.content.rename(site.folder / "shared")
    said = built(site.write("site.json", own), "--base", "shared", "--strict")[1]
    assert "warning: this branch has its own" in said and "shared/site.json:1" in said
    site.write("site.json", own | {"ordering": {"send": {"sms": "555 0101"}}})
    assert "this branch" not in built(site, "--base", "shared")[1]


def test_a_shop_with_no_way_to_receive_orders_is_told_what_to_add(shop):
    site = shop().write("menu/a.md", "## Tea — 2")
    assert re.search(r'note: this shop has no way to receive orders.*"send"', built(site, "--strict")[1])
    assert "no way" not in built(site.configure(ordering={"send": {"sms": "555 0101"}}))[1]


def test_a_workbooks_1904_dates_hold_beside_excels_extensions(shop):
    book = workbook(Sales=[["Order", "Date", "Item", "Price"], [1, 46095 - 1462, "Tea", 2]])
    book.active["B2"].number_format = "yyyy-mm-dd"
    extension = b'<extLst><ext xmlns:x15="x15"><x15:workbookPr chartTrackingRefBase="1"/></ext></extLst></workbook>'

    def in_1904(xml):
        return xml.replace(b"<workbookPr ", b'<workbookPr date1904="1" ').replace(b"</workbook>", extension)

    site = shop().write("../sales.xlsx", with_part(saved(book), "xl/workbook.xml", in_1904))
    assert site.run("import", "purchases", "sales.xlsx").returncode == 0
    assert '"date":"2026-03-14' in (site.content / "purchases/sales-2026-03.json").read_text()


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.csv", "Name,Price,Lead time (days)\nCake,20,2"),
        ("a.csv", "Name,Price,Vorlauf [in Std.]\nCake,20,48"),
        ("a.csv", "Name,Price,Notice\nCake,20,2 days"),
        ("a.md", "## Cake — 20\n- notice: 2 days"),
    ],
)
def test_notice_is_read_under_its_usual_titles(shop, path, text):
    site = shop().write(f"menu/{path}", text)
    built(site, "--strict")
    assert "Order 2 days ahead" in text_of(site, "item/cake")


def test_a_deposit_in_cents_is_read_as_that(shop):
    site = shop().write("menu/a.csv", "Name,Price,Deposit (cents)\nFizz,2,25")
    built(site, "--strict")
    assert "+ $0.25 deposit" in text_of(site, "item/fizz")


def imported_table(site, *rows):
    site.write("../menu.html", "<table>" + "".join(f"<tr>{row}</tr>" for row in rows) + "</table>")
    result = site.run("import", "menu", "menu.html")
    assert result.returncode == 0, result.stderr
    return built(site)[0]


def test_cells_that_span_rows_and_columns_keep_their_places(shop):
    site = shop()
    items = imported_table(
        site,
        "<th>Name<th>Description<th>Price<th>Allergens<th>May contain",
        "<td>Satay<td>Grilled<td rowspan=2>6.00<td rowspan=2>peanuts<td>",
        "<td>Tofu satay<td>Fried<td>soy",
        "<td colspan=2>Rice<td>2.00<td>none<td>",
    )
    assert {id: item["price"] for id, item in items.items()} == {"satay": "6.00", "tofu-satay": "6.00", "rice": "2.00"}
    assert "peanuts, soy" in text_of(site, "item/tofu-satay")


def test_allergens_that_are_shown_as_pictures_are_read(shop):
    site = shop()
    imported_table(
        site,
        "<th>Name<th>Price<th>Allergens",
        '<td>Cake<td>4.00<td>milk <img src=n.png alt="Nuts">',
        '<td>Bun <img src=s.png alt="sesame"><img src=b.jpg alt="A bun"><td>2.00<td>gluten',
        "<td>Pie<td>3.00<td>eggs <img src=7.png>",
    )
    assert "milk, tree nuts" in text_of(site, "item/cake") and "gluten, sesame" in text_of(site, "item/bun")
    assert "unknown" in text_of(site, "item/pie")
