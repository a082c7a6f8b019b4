import json
from datetime import datetime, time

import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from shops import snapshot
from workbooks import saved, through_libreoffice, with_part, workbook

SHEET = "xl/worksheets/sheet1.xml"
SIMPLE = saved(workbook(Menu=[["Name", "Price"], ["Tea", 7.99], ["Pie", 3]]))


def menu(site):
    categories = json.loads((site.build().public / "menu.json").read_text())["categories"]
    return {category["name"]: {item["name"]: item["price"] for item in category["items"]} for category in categories}


def owners_workbook():
    book = workbook(
        Food=[["Soups"], ["Name", "Price"], ["Pea", 4.5], ["Leek", "=B3*1.15"], ["Pies"], ["Käse & <Ei>", 7.99]],
        Drinks=[
            ["Category", "Name", "Price"],
            ["Tea", "Assam", 2],
            [None, "Sencha", "=C2+0.1+0.2"],
            ["Tea", "Mint", 1],
        ],
        Notes=[["Supplier", "Town"], ["Mill", "Leeds"]],
        Old=[["Name", "Price"], ["Gone", 1]],
    )
    book["Food"].merge_cells("A1:B1")
    book["Food"].merge_cells("A5:B5")
    book["Food"]["B4"].number_format = '"$"#,##0.00'
    book["Drinks"].merge_cells("A2:A3")
    book["Old"].sheet_state = "hidden"
    return saved(book)


def test_an_owners_workbook_is_a_menu_in_place_and_imported(shop, tmp_path):
    data = through_libreoffice(owners_workbook(), tmp_path)
    expected = {
        "Soups": {"Pea": "4.50", "Leek": "5.18"},
        "Pies": {"Käse & <Ei>": "7.99"},
        "Tea": {"Assam": "2.00", "Sencha": "2.30", "Mint": "1.00"},
    }
    site = shop().write("menu/a.xlsx", data)
    assert site.run("check", "--strict").returncode == 0 and menu(site) == expected
    (site.content / "menu/a.xlsx").rename(site.folder / "a.xlsx")
    assert site.run("import", "menu", "a.xlsx").returncode == 0 and menu(site) == expected


def test_a_formula_with_no_result_is_named_with_its_sheet_and_row(shop):
    result = shop().write("menu/a.xlsx", owners_workbook()).run("check")
    assert result.returncode == 1 and "a.xlsx[Food]:4:8: warning: formulas such as this" in result.stderr


def test_inline_strings_and_a_number_as_excel_stores_it(shop):
    row = b'<row r="4"><c t="inlineStr"><is><r><t>Green </t></r><r><t>tea</t></r><rPh><t>x</t></rPh></is></c>'
    row += b"<c><v>7.9900000000000002</v></c></row></sheetData>"
    site = shop().write("menu/a.xlsx", with_part(SIMPLE, SHEET, lambda xml: xml.replace(b"</sheetData>", row)))
    assert menu(site) == {"A": {"Tea": "7.99", "Pie": "3.00", "Green tea": "7.99"}}


@pytest.mark.parametrize(("price", "shape"), [(4.125, "General"), (0.5, "0%"), (datetime(2026, 4, 5), "d.m")])
def test_what_is_no_price_is_not_made_one(shop, price, shape):
    book = workbook(Menu=[["Name", "Price"], ["Tea", price]])
    book["Menu"]["B2"].number_format = shape
    result = shop().configure(currency="EUR", language="de").write("menu/a.xlsx", saved(book)).run("check")
    assert result.returncode == 1 and "a.xlsx:2:7: error" in result.stderr


@pytest.mark.parametrize("counts_from_1904", [False, True])
def test_sales_with_dates_and_times(shop, counts_from_1904):
    header = ["Order", "Date", "Time", "Item", "Qty", "Unit price"]
    book = workbook(
        March=[header, [1, datetime(2026, 3, 4), time(9, 5), "Tea", 2, 7.99]],
        April=[header, [2, datetime(2026, 4, 3, 18, 30), None, "Olives", 1.125, 8]],
    )
    if counts_from_1904:
        book.epoch = CALENDAR_MAC_1904
    site = shop().write("../sales.xlsx", saved(book))
    assert site.run("import", "purchases", "sales.xlsx").returncode == 0
    sales = [sale for file in sorted(site.content.glob("purchases/*")) for sale in json.loads(file.read_text())]
    assert [sale["date"] for sale in sales] == ["2026-03-04T09:05", "2026-04-03T18:30"]
    assert json.loads(site.run("report", "--format", "json").stdout)["total"] == "24.98"


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda _: SIMPLE[:-40], "damaged or cut short"),
        (lambda _: with_part(SIMPLE, SHEET, lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml), "damaged"),
        (lambda _: with_part(SIMPLE, SHEET, lambda xml: xml + b" " * (257 << 20)), "limit of 256 MB"),
        (lambda folder: through_libreoffice(SIMPLE, folder, "ods"), "OpenDocument spreadsheet"),
        (lambda _: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old Office file"),
        (lambda _: b"%PDF-1.7\n", "this PDF is damaged"),
    ],
)
def test_what_cant_be_read_is_named(shop, tmp_path, make, words):
    site = shop().write("../a.xlsx", make(tmp_path))
    before = snapshot(site.content)
    result = site.run("import", "menu", "a.xlsx")
    assert result.returncode == 1 and words in result.stderr and snapshot(site.content) == before


def test_the_original_of_a_saved_table_is_not_read_twice(shop):
    site = shop().write("menu/a.xlsx", SIMPLE).write("menu/a.csv", "Name,Price\nTea,2")
    assert "another file of its name" in site.run("check").stderr and menu(site) == {"A": {"Tea": "2.00"}}
    site = shop().write("menu/old.xlsx", SIMPLE).write("menu/a.csv", "Name,Price\nTea,2\nPie,3")
    assert "in another file" in site.run("check").stderr and list(menu(site)) == ["A"]
