"""A whole shop in content/shop.xlsx."""

import json
import re
from datetime import date, datetime, time, timedelta

import pytest
from openpyxl import load_workbook
from shops import FIXTURES, Shop, snapshot
from workbooks import example_workbook, saved, through_libreoffice, with_cells, workbook

CASES = json.loads((FIXTURES / "workbook/purchases.json").read_text())


def example(shop, cells=None, name=None):
    return shop(name).keep_in(saved(with_cells(example_workbook(), cells or {})))


@pytest.fixture(scope="module")
def clean_site(tmp_path_factory):
    return snapshot(Shop(tmp_path_factory.mktemp("clean")).keep_in(saved(example_workbook())).build().public)


def assert_same(site, expected):
    actual = snapshot(site.build().public)
    assert [path for path in actual.keys() | expected.keys() if actual.get(path) != expected.get(path)] == []


def receipt(site, *lines, **purchase):
    site.write("../sale.json", {"id": "1", "date": "2026-03-13T18:00", "mode": "pickup", "lines": lines} | purchase)
    result = site.run("receipt", "sale.json", "--format", "json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["working"])
def test_the_examples_purchases_give_their_figures(shop, case):
    purchase = dict(case["purchase"])
    figures = receipt(example(shop), *purchase.pop("lines"), **purchase)
    assert {key: figures[key] for key in case["expected"]} == case["expected"]


def test_the_example_is_published_whole(shop, clean_site):
    assert example(shop).run("check", "--strict").returncode == 0
    assert b"Zitronenhuhn" in clean_site["de/index.html"] and b"calzone on Fridays" in clean_site["index.html"]
    assert b"Winter break" in b"".join(clean_site.values()) and b"447700900123" in b"".join(clean_site.values())


@pytest.mark.parametrize(
    "cells",
    [
        {"Shop!B3": "€", "Shop!B5": "German", "Shop!B6": "Dublin", "Shop!B7": "pizzeria.example"},
        {"Shop!B3": "Euro (EUR)", "Shop!B9": True, "Shop!B10": (time(0, 20), "h:mm"), "Shop!B11": 45},
        {"Shop!A10": "Pickup (minutes)", "Shop!B10": 20, "Shop!B11": (timedelta(minutes=45), "[h]:mm")},
        {"Shop!B13": "5% 10%", "Shop!A8": "ordering.send.whatsapp", "Shop!A6": " TIMEZONE: "},
        {"Hours!A2": "Di-So", "Hours!B2": "12 bis 22 Uhr", "Hours!B3": "geschlossen"},
        {"Hours!A2": "Tuesday – Sunday", "Hours!B2": "12pm - 10pm", "Hours!A3": "6 Feb 2027 - 14 Feb 2027"},
        {"Hours!A2": "火〜日", "Hours!B2": (time(12), "h:mm"), "Hours!D1": "Close", "Hours!D2": (time(22), "h:mm")},
        {"Hours!A2": "mar. au dim.", "Hours!A3": "2027-02-06..2027-02-13"}
        | {"Hours!A4": (date(2027, 2, 14), "d-mmm"), "Hours!B4": "closed", "Hours!C4": "Winter break"},
        {"Taxes!B2": (0.09, "0%"), "Taxes!B3": 23, "Taxes!C2": "x", "Taxes!C3": None, "Menu!I6": (0.23, "0%")},
        {"Menu!I6": "drinks", "Menu!D6": "2,46 €", "Menu!D4": (10.5, '#,##0.00 "€"'), "Menu!H5": "Di-Fr 12-14"},
        {"Menu!G4": "Side: Rice, Chips, Noodles (+€0,50)", "Menu!G2": "toppings", "Menu!K1": "Sold out"}
        | {"Menu!K2": False, "Menu!K40": False},
        {"Options!A3": "Toppings", "Options!A4": "Toppings", "Options!E3": 0, "Options!C1": "Price (Small)"},
        {"Offers!B2": "2x pizza", "Offers!E2": (0.5, "0%"), "Offers!K2": "Tuesdays", "Offers!B3": "soup+drinks"},
        {"Offers!B2": "Pizza x 2", "Offers!E1": "% off", "Offers!I4": "€15", "Offers!M1": "Notes", "Offers!M2": "!"},
        {"Delivery!B2": "D01*\nD02*", "Delivery!C1": "Fee (€)", "Delivery!C2": "3 euros"},
        {"Hours!A2": "du mardi au dimanche", "Delivery!B2": "D01*/D02*"},
        {"Delivery!B2": "D01*", "Delivery!B3": "D02*"},
        {"Menu!E6": (0, '_-* #,##0.00_-;-* #,##0.00_-;_-* "-"??_-;_-@_-'), "Menu!F6": (0, "0.00;;")},
        {"Suppliers!A1": "Town", "Suppliers!B1": "Phone", "Suppliers!A2": "Leeds", "Suppliers!B2": "0113"},
    ],
)
def test_cells_as_owners_type_them(shop, clean_site, cells):
    assert_same(example(shop, cells), clean_site)


def test_sheets_and_titles_in_german_under_a_heading_and_saved_by_libreoffice(shop, clean_site, tmp_path):
    titles = {
        "Shop": ("Laden", "Einstellung,Wert"),
        "Hours": ("Öffnungszeiten", "Tage,Geöffnet,Hinweis"),
        "Taxes": ("Steuern", "Name,Satz,Standard"),
        "Menu": ("Speisekarte", "Kategorie,Gericht,Gericht (de),Preis,Small,Large,Optionen,Zeiten,MwSt,Allergene"),
        "Options": ("Optionen", "Gruppe,Auswahl,Small,Large,Mindestens,Höchstens,Gratis,Allergene"),
        "Offers": ("Angebote", "Name,Gerichte,Außer,Preis,Prozent,Betrag,Gratis,Günstigste,Mindestwert,Code,Zeiten"),
        "Delivery": ("Lieferung", "Gebiet,PLZ,Gebühr,Mindestbestellwert,Gratis ab"),
    }
    book = with_cells(example_workbook(), {"Shop!A3": "Währung", "Shop!A10": "Abholung", "Shop!A12": "Tische"})
    for name, (german, header) in titles.items():
        sheet = book[name]
        for cell, title in zip(sheet[1], header.split(","), strict=False):
            cell.value = title
        sheet.insert_rows(1, 2)
        sheet.insert_cols(1)
        sheet["B1"], sheet.title = "Stand: Januar", german
    assert_same(shop().keep_in(through_libreoffice(saved(book), tmp_path)), clean_site)


@pytest.mark.parametrize(
    ("cells", "place", "words"),
    [
        ({"Menu!D4": "ten"}, "Menu!D4", "not a price"),
        ({"Menu!D4": None}, "Menu!D4", "has no price"),
        ({"Menu!D4": "£10"}, "Menu!D4", "not in the shop's currency"),
        ({"Menu!G2": "Topings"}, "Menu!G2", "Did you mean 'Toppings'?"),
        ({"Menu!G4": "Side: Rice / Noodles 0.50"}, "Menu!G4", "Put a plus"),
        ({"Menu!H5": "lunchtime"}, "Menu!H5", "Mon-Fri 12:00-14:00"),
        ({"Menu!H5": (datetime(2027, 2, 14, 12), "d/m/yy h:mm")}, "Menu!H5", "not a span of time"),
        ({"Menu!I6": "19%"}, "Menu!I6", "no tax '19%'"),
        ({"Menu!K1": "Notice", "Menu!K4": "soon"}, "Menu!K4", "not a length of time"),
        ({"Menu!K1": "Price (Members)", "Menu!K4": 6}, "Menu!K1", "would not be used"),
        ({"Menu!B3": "Margherita"}, "Menu!A3", "cell A2"),
        ({"Menu!B5": "Tomato soup"}, "Offers!B3", "Did you mean 'Tomato soup'?"),
        ({"Menu!B2": "Pizza"}, "Offers!B2", "'Pizza (category)' or 'Pizza (dish)'"),
        ({"Shop!A4": "Langauge"}, "Shop!A4", "Did you mean 'Language'?"),
        ({"Shop!B3": "$"}, "Shop!B3", "several currencies"),
        ({"Shop!B3": None}, "Shop!A1", "the Shop sheet needs 'Currency'"),
        ({"Shop!B10": "soon"}, "Shop!B10", "not a length of time"),
        ({"Shop!B13": 5.1}, "Shop!B13", "turned into one number"),
        ({"Shop!A15": "Name", "Shop!B15": "Other"}, "Shop!B15", "cell B2"),
        ({"Menu!K1": "Sold out", "Menu!K3": "later"}, "Menu!K3", "Write yes or no"),
        ({"Shop!A15": "ordering.kitchen.rely", "Shop!B15": "https://ntfy.example"}, "Shop!B15", "'Board relay'?"),
        ({"Hours!A2": "Do"}, "Hours!A2", "different languages"),
        ({"Hours!B2": None}, "Hours!A2", "no times"),
        ({"Hours!B2": (date(2026, 9, 5), "d-mmm")}, "Hours!B2", "into a date"),
        ({"Hours!A3": "06/02/2027"}, "Hours!A3", "could be 2027-06-02 or 2027-02-06"),
        ({"Taxes!B2": 0.09}, "Taxes!B2", "0.09% or 9%"),
        ({"Taxes!C2": None, "Taxes!C3": None}, "Taxes!A3", "Under 'Default'"),
        ({"Options!E2": 4}, "Options!A2", "Raise its 'At most'"),
        ({"Options!F3": 2}, "Options!F3", "cell F2"),
        ({"Options!F1": "At mots"}, "Options!F1", "Did you mean 'At most'?"),
        ({"Offers!B3": None}, "Offers!A3", "needs 'Dishes'"),
        ({"Offers!D3": None}, "Offers!B3", "makes a deal"),
        ({"Offers!E4": None}, "Offers!A4", "gives nothing"),
        ({"Offers!B2": "Pizza"}, "Offers!H2", "2 x Pizza"),
        ({"Offers!M1": "Until", "Offers!M2": "May"}, "Offers!M1", "no column 'Until'"),
        ({"Offers!L4": "members"}, "Offers!L4", "pickup, delivery, table"),
        ({"Delivery!B2": 1010.102}, "Delivery!B2", "has turned these postcodes"),
        ({"Old!A1": "Name", "Old!B1": "Dishes", "Old!C1": "Price", "Old!A2": "Deal", "Old!C2": 5}, "Old!A1", "Offers"),
    ],
)
def test_bad_input_names_the_sheet_the_cell_and_the_fix(shop, cells, place, words):
    site = example(shop, cells)
    result = site.run("generate")
    sheet, cell = place.split("!")
    errors = re.findall(rf"shop\.xlsx\[{sheet}\]:\d+:\d+: error: (.*) \(cell {cell}\)", result.stderr)
    assert result.returncode == 1 and any(words in error for error in errors), result.stderr
    assert not re.search(r'json|[{"]', " ".join(re.findall(r": (?:error|warning|note): (.*)", result.stderr)))
    assert not site.public.exists()


ONE_PRICE = {"Menu!E1": "Note", "Menu!F1": "Notes", "Menu!D2": 8, "Menu!D3": 9, "Menu!G2": None, "Menu!G3": None}
COPIED_SHEET = {"Menu (2)!A1": "Name", "Menu (2)!B1": "Price", "Menu (2)!A2": "Soup", "Menu (2)!B2": 4}


@pytest.mark.parametrize(
    ("cells", "place", "words"),
    [
        ({"Menu!F2": "+3"}, "error F2", "looks like a surcharge"),
        ({"Menu!F2": 0}, "warning F2", "sold for nothing"),
        ({"Taxes!D1": "Only for", "Taxes!D3": "table"}, "warning I6", "bears no tax with pickup"),
        (ONE_PRICE | {"Menu!D1": "Price excl. VAT"}, "warning D1", "Prices include tax"),
        ({"Hours!B2": "12:00-14:00", "Hours!A4": "Thu-Sat", "Hours!B4": "18:00-22:00"}, "warning A4", "write both"),
        ({"Hours!B2": "12:00-14:30, 6:00-10:00"}, "warning B2", "read as the morning"),
        ({"Hours!B2": "12:00-14:30", "Hours!A3": None, "Hours!B3": "6-10"}, "warning B3", "read as the morning"),
        ({"Menu!H5": "Mon-Fri 5-9"}, "warning H5", "read as the morning"),
        ({"Menu!H5": "5-9"}, "warning H5", "only while the shop is closed"),
        ({"Menu!A3": None, "Menu!A7": "Ask first", "Menu!B8": "Beer", "Menu!D8": 4}, "warning A7", "only a note"),
        ({"Delivery!E2": 0}, "warning E2", "every delivery is free"),
        ({"Options!B5": "Tuna +1.50"}, "warning B5", "would not be charged"),
        ({"Menu!K1": "Diets", "Menu!K2": "vegan"}, "warning K2", "marked as vegan, and contains milk"),
        (COPIED_SHEET, "error A1", "a copy"),
        ({"Options!D3": "-"}, "error E2", "in the Options sheet"),
        ({"Offers!B3": "Soup and Drinks"}, "error B3", "write 'Soup + Drinks'"),
        ({"Hours!A3": "25 Dec"}, "error A3", "with its year"),
    ],
)
def test_a_cell_that_is_hardly_what_was_meant_is_named(shop, cells, place, words):
    severity, cell = place.split()
    said = example(shop, cells).run("check").stderr
    assert re.search(rf"{severity}: .*{re.escape(words)}.* \(cell {cell}\)", said), said


def test_times_that_are_numbers_and_days_that_are_letters(shop):
    typed = snapshot(example(shop, {"Shop!B4": "es", "Hours!A2": "lun-vie", "Hours!B2": "08:30-17:30"}).build().public)
    cells = {"Shop!B4": "es", "Hours!A2": "L-V", "Hours!B2": (8.3, "0.00"), "Hours!D1": "Close", "Hours!D2": 17.3}
    assert_same(example(shop, cells), typed)


def test_a_surcharge_as_a_sizes_price_is_not_sold_from_the_menu_folder_either(shop):
    site = shop().write("menu/a.csv", "Name,Price,Large\nLatte,3,+0.50\n")
    assert "surcharge" in site.run("check", "--strict", check=True).stderr and site.items()[0]["price"] is None


def test_a_postcode_and_a_duration_are_read_as_they_are_shown(shop):
    cells = {"Delivery!B2": (1067, "00000"), "Shop!B10": (timedelta(hours=48), "[h]:mm")}
    typed = snapshot(example(shop, {"Delivery!B2": "01067", "Shop!B10": "2 days"}).build().public)
    assert_same(example(shop, cells), typed)


def test_pounds_and_a_whole_name_with_a_plus(shop):
    cells = {"Shop!B3": "pounds", "Menu!B4": "Surf + turf, large", "Offers!B3": "Surf + turf, large + Cola"}
    site = example(shop, cells | {"Offers!D3": "11 pounds"})
    figures = receipt(site, {"item": "surf-turf-large", "choices": {"side": "rice"}}, {"item": "cola"})
    assert figures["total"] == "11.00" and "£10.50" in (site.build().public / "index.html").read_text()


def test_a_hidden_dish_holds_up_no_offer(shop):
    site = example(shop, {"Menu!K1": "Hidden", "Menu!K5": "yes"})
    assert "soup" not in [item["id"] for item in site.items()]


def test_zones_without_postcodes_are_picked_by_the_customer(shop):
    site = example(shop, {"Delivery!B2": None, "Delivery!A3": "Hills", "Delivery!C3": 5}).build()
    assert 'name="zone"' in (site.public / "cart/index.html").read_text()


def test_the_workbook_adds_to_the_other_files_and_a_setting_stands_once(shop):
    site = example(shop).write("menu/more.md", "# Cakes\n## Tart — 3\n- options: toppings, cream")
    site.write("options.json", {"cream": {"choices": ["Whipped"]}}).replace("menu/more.md", "toppings, ", "")
    site.write("site.json", {"look": "bold", "ordering": {"delivery": {"afterOffers": True}, "kitchen": True}})
    assert site.items()[-1]["name"] == "Tart" and (site.public / "kitchen/index.html").exists()
    for settings, cell in [({"currency": "EUR"}, "B3"), ({"hours": {"mon": "09:00-17:00"}}, "A2")]:
        error = site.write("site.json", settings).run("check").stderr
        assert "also at content/site.json:1:" in error and f"(cell {cell})" in error


def test_a_branch_builds_on_a_shared_workbook(shop):
    site = example(shop).write("../north/site.json", {"name": "North"})
    site.write("../north/overrides.json", {"cola": {"price": 3}})
    site.run("generate", "--base", "content", "--content", "north", check=True)
    assert "North" in (site.public / "index.html").read_text() and '"3.00"' in (site.public / "menu.json").read_text()


@pytest.mark.parametrize("other", [saved(workbook(Shop=[["Name", "Price"], ["Mug", 9]])), b"my notes"])
def test_another_file_of_that_name_is_left_alone(shop, other):
    site = shop().write("shop.xlsx", other).write("menu/a.md", "## Tea — 2")
    assert "not used" in site.run("check").stderr and [item["name"] for item in site.items()] == ["Tea"]


def test_a_damaged_workbook_stops_the_build(shop):
    result = shop().write("shop.xlsx", saved(example_workbook())[:-99]).run("generate")
    assert result.returncode == 1 and result.stderr.count("error:") == 1 and "damaged" in result.stderr


def test_the_cell_forms_work_in_the_menu_folder(shop):
    taxes = [{"name": "Food", "rate": 7}, {"name": "Drinks", "rate": 19, "default": False}]
    site = shop().configure(taxes=taxes, languages=["de"], timeZone="UTC")
    site.write(
        "menu/a.csv",
        "Category,Category description,Name,Name (de),Price,Options,Hours,Tax\n"
        "Lunch,Until two,Soup,Suppe,10,Bread: None / Rye +1,Mon-Fri 12:00-14:00,19%\nLunch,,Tea,,10,,,Y\n",
    )
    assert "warning: there is no tax 'Y'" in site.run("check").stderr
    assert receipt(site, {"item": "soup", "choices": {"bread": "rye"}}, {"item": "tea"})["tax"] == "2.79"
    assert all(words in (site.build().public / "de/index.html").read_text() for words in ["Suppe", "Until two"])


def test_the_shop_sheets_columns_in_the_other_order(shop, clean_site):
    book = example_workbook()
    for setting, value in book["Shop"].iter_rows(max_col=2):
        setting.value, value.value = value.value, setting.value
    assert_same(shop().keep_in(saved(book)), clean_site)


def with_settings(folder, settings):
    rows = [["Setting", "Value"], ["Name", "Café"], ["Currency", "EUR"], *settings.items()]
    menu = [["Category", "Name", "Price", "Allergens", "Station"], ["Pizza", "Margherita", 9, "G", "bar"]]
    return Shop(folder).keep_in(saved(workbook(Shop=rows, Menu=menu)))


def test_a_settings_title_means_the_same_as_its_path_and_an_export_writes_the_title(tmp_path):
    settings = [
        ("Kitchen board", "ordering.kitchen", "yes"),
        ("Printer 1", "ordering.kitchen.printers.1.address", "http://192.168.1.50"),
        ("Printer 2 address", "ordering.kitchen.printers.2.address", "http://192.168.1.51"),
        ("printer 2: station", "ordering.kitchen.printers.2.station", "bar"),
        ("Payment 1 name", "ordering.pay.1.name", "Transfer"),
        ("Payment 1 IBAN", "ordering.pay.1.iban", "DE89 3704 0044 0532 0130 00"),
        ("Payment 1 account holder", "ordering.pay.1.holder", "Café"),
        ("Payment name 2", "ordering.pay.2.name", "Card"),
        ("Payment 2 link", "ordering.pay.2.link", "https://pay.example/{amount}"),
        ("Pay on collection", "ordering.pay.1.onCollection", "no"),
        ("Charge name", "ordering.charges.1.name", "Service"),
        ("Charge 1 percent", "ordering.charges.1.percent", "10%"),
        ("Link to example.org", "links.example.org", "https://example.org/"),
        ("Allergen code G", "allergenCodes.G", "milk"),
        ("Round cash to", "pricing.cashStep", "0.05"),
    ]
    by_path = with_settings(tmp_path / "paths", {path: value for _, path, value in settings})
    by_title = with_settings(tmp_path / "titles", {title: value for title, _, value in settings})
    assert_same(by_title, snapshot(by_path.build().public))

    assert by_path.run("export", "exported.xlsx").returncode == 0
    exported = [cell.value for cell in load_workbook(by_path.content.parent / "exported.xlsx")["Shop"]["A"]]
    assert [title for title in exported if "." in title] == ["Link to example.org"]
    assert {"Printer 2 station", "Payment 2 link", "Charge 1 percent", "Allergen code G"} <= set(exported)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"Payment 2 lnk": "https://pay.example/"}, "Did you mean 'Payment 2 link'?"),
        ({"Printer 2 address": "10.0.0.2", "Printer station": "bar"}, "Write it like 'Printer 1 station' (cell A6)"),
        ({"Printer station": "bar"}, "a printer needs 'Printer 1 address'"),
        ({"Printer 1 address": "10.0.0.2", "Printer 2 station": "bar"}, "a printer needs 'Printer 2 address'"),
        ({"Printer": "yes"}, "is not a printer's address"),
        ({"Printer": "no"}, "is not a printer's address"),
        ({"Service charge": "10%"}, "similar names are: Charge 1 name, Charge 1 percent"),
        ({"Instagram": "https://example.org/"}, "similar names are: Link to Instagram"),
        ({"Opening hours": "9-17"}, "Put it in the Hours sheet"),
        ({"Minimum order": "15"}, "Put it in the Delivery sheet"),
        ({"Delivery fee": "3"}, "Put it in the Delivery sheet"),
        ({"Tax rate": "19%"}, "Put it in the Taxes sheet"),
        ({"Postcode": "10115"}, "there is no setting 'Postcode'. Use one of: Name"),
        ({"VAT": "19%"}, "Put it in the Taxes sheet"),
        ({"Payment IBAN": "DE89370400440532013000", "Payment link": "https://pay.example/"}, "'Payment 2 link'"),
        ({"Phone 2": "+1 555 010 0100"}, "there is no setting 'Phone 2'"),
        ({"Payment IBAN": "DE89 3704 0044 0532 0130 00"}, "'Payment 1 account holder'"),
        ({"Payment name": "A", "Payment 1 name": "B"}, "'Payment 1 name' is set here and also at"),
    ],
)
def test_a_message_names_a_setting_by_its_title(tmp_path, settings, words):
    result = with_settings(tmp_path, {"Allergen code G": "milk"} | settings).run("check")
    assert result.returncode == 1 and words in result.stderr


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"Delivery hours": "5-9"}, "and the morning like 05:00-11:00 (cell B5)"),
        ({"Round cash to": "5"}, "For 5 cents, write 0.05 (cell B5)"),
        ({"Payment link": "https://paypal.me/NAME/{amount}"}, "Write your own link (cell B5)"),
        ({"Payment link": "https://paypal.me/YourName"}, "Write your own link (cell B5)"),
        ({"Payment link": "upi://pay?pa=cafe@BANK&am={amount}"}, "Write your own link (cell B5)"),
        ({"Payment IBAN": "GB82WEST12345698765432", "Payment account holder": "Your name"}, "account (cell B6)"),
        ({"Counted categories": "pizza", "Orders per quarter hour": "5"}, "or remove 'Counted categories'"),
        ({"Printer address": "10.0.0.2", "Printer station": "barr"}, "Did you mean 'bar'? (cell B6)"),
        ({"Printer address": "10.0.0.2", "Board relay": "https://relay.example"}, "to make one (cell B6)"),
    ],
)
def test_a_likely_slip_in_a_setting_is_named_at_its_own_cell(tmp_path, settings, words):
    result = with_settings(tmp_path, {"Allergen code G": "milk"} | settings).run("check")
    assert result.returncode == 0 and words in result.stderr


def test_of_two_rows_for_the_same_days_the_faulty_one_is_named(tmp_path):
    hours = [["Days", "Open"], ["daily", "11:00-14:00"], [None, "25:00-99"]]
    sheets = workbook(Shop=[["Name", "Café"], ["Currency", "EUR"]], Menu=[["Name", "Price"], ["Bun", 2]], Hours=hours)
    result = Shop(tmp_path).keep_in(saved(sheets)).run("check")
    assert result.returncode == 1 and "(cell B3)" in result.stderr


def test_a_message_about_another_file_names_the_shop_sheet(tmp_path):
    site = with_settings(tmp_path, {"Allergen code G": "milk"}).write("translations/de.json", {})
    assert "add 'de' to 'languages' in the Shop sheet" in site.run("check").stderr
