"""Other systems' modifiers become options, which are then priced as they were there."""

import json

import pytest
from openpyxl import Workbook


def subtotal(site, item, **choices):
    """None for a selection that the menu refuses."""
    sale = {"id": "1", "date": "2026-03-14", "lines": [{"item": item, "choices": choices}]}
    (site.folder / "sale.json").write_text(json.dumps(sale))
    result = site.run("receipt", "sale.json", "--format", "json")
    return None if result.returncode else json.loads(result.stdout)["subtotal"]


def importing(site, data, *flags):
    (site.folder / "a.json").write_text(json.dumps(data))
    result = site.run("import", "menu", "a.json", *flags)
    assert result.returncode == 0, result.stderr
    assert site.run("check", "--strict").returncode == 0
    return result


def gloria_group(name, choices, *, required=False, fewest=1, most=1, repeats=False):
    options = [{"name": choice, "price": price, "default": False} for choice, price in choices.items()]
    limits = {"required": required, "force_min": fewest, "force_max": most, "allow_quantity": repeats}
    return {"id": 1, "name": name, "options": options} | limits


def test_gloriafood(shop):
    sizes = [
        {"name": "Small", "price": 0, "groups": [gloria_group("Top", {"Corn": 0.7, "Egg": 1}, most=3, repeats=True)]},
        {"name": "Large", "price": 2.1, "groups": [gloria_group("Top L", {"Corn": 1.2})]},
    ]
    extras = {"menu_item_allergens_values": [{"id": 1, "name": "Milk"}], "menu_item_order_types": ["pickup"]}
    items = [
        {"name": "Rossa", "price": 7.2, "active": True, "sizes": sizes, "tags": ["VEGETARIAN"], "extras": extras},
        {"name": "Gone", "price": 5, "active": False},
        {"name": "Sunday pie", "price": 6, "active": True, "active_days": 1},
    ]
    crust = gloria_group("Crust", {"Thin": 0, "Filled": 1.5}, required=True)
    category = {"id": 2, "menu_id": 1, "name": "Pizza", "active": True, "items": items, "groups": [crust]}
    site = shop()
    result = importing(site, {"id": 1, "restaurant_id": 3, "currency": "USD", "categories": [category]})
    assert "'Sunday pie' is sold only at some times" in result.stderr
    assert result.stdout.endswith("8 prices: 7 on the menu, 1 not taken.\n")
    assert subtotal(site, "rossa", size="small", crust="thin", top=["corn", "corn"]) == "8.60"
    assert subtotal(site, "rossa", size="large", crust="filled", **{"top-l": "corn"}) == "12.00"
    assert subtotal(site, "rossa", size="large", crust="thin", top="corn") is None
    assert subtotal(site, "rossa", size="small") is None
    text = (site.content / "menu/a.md").read_text()
    assert all(words in text for words in ["- allergens: Milk", "- diets: vegetarian", "- modes: pickup"])
    assert "Gone" not in text


def titled(name, **fields):
    return {"id": name.lower(), "title": {"translations": {"en_us": name}}} | fields


def priced(name, cents, **fields):
    return titled(name, price_info={"price": cents}, **fields)


def by_id(*names):
    return [{"id": name, "type": "ITEM"} for name in names]


def limited(fewest, most):
    return {"quantity": {"min_permitted": fewest, "max_permitted": most}}


BY_ID = {
    "categories": [titled("Mains", entities=by_id("burger"))],
    "items": [
        priced("Burger", 900, modifier_group_ids={"ids": ["side"]}),
        priced("Fries", 300, modifier_group_ids={"ids": ["dip"]})
        | {"price_info": {"price": 300, "overrides": [{"context_value": "side", "price": 150}]}},
        priced("Slaw", 0),
        priced("Mayo", 40),
    ],
    "modifier_groups": [
        titled("Side", quantity_info=limited(1, 1), modifier_options=by_id("fries", "slaw")),
        titled("Dip", quantity_info=limited(0, 1), modifier_options=by_id("mayo")),
    ],
}
DIP = {"title": "Dip", "minPermitted": 0, "maxPermitted": 1, "options": [{"title": "Mayo", "price": 40}]}
SIDES = [{"title": "Fries", "price": 150, "childCustomizationList": [DIP]}, {"title": "Slaw", "price": 0}]
SIDE = {"title": "Side", "minPermitted": 1, "maxPermitted": 1, "options": SIDES}
INLINE = {"sections": [{"title": "Mains", "items": [{"title": "Burger", "price": 900, "customizationsList": [SIDE]}]}]}


@pytest.mark.parametrize("data", [BY_ID, INLINE], ids=["by-id", "inline"])
def test_a_delivery_platform(shop, data):
    site = shop()
    importing(site, data, "--cents")
    headings = [line for line in (site.content / "menu/a.md").read_text().splitlines() if line.startswith("#")]
    assert headings == ["# Mains", "## Burger — 9.00"]
    assert subtotal(site, "burger", side="fries", dip="mayo") == "10.90"
    assert subtotal(site, "burger", side="slaw") == "9.00"
    assert subtotal(site, "burger", side="slaw", dip="mayo") is None
    assert subtotal(site, "burger") is None


def test_clover(shop):
    site = shop()
    items = [
        ["Clover ID", "Name", "Price", "Modifier Groups", "Categories"],
        ["A", "Latte", 4.6, "Milks", "Coffee"],
        [None, None, None, "Syrups", None],
    ]
    groups = [
        ["Modifier Group ID", "Modifier Group Name", "Modifier", "Price", "Required Quantity", "Max Quantity"],
        ["M", "Milks", "Oat", 0.6, 1, 1],
        [None, None, "Whole", 0],
        ["S", "Syrups", None, None],
        [None, None, "Mint", 0.5],
        [None, None, "Rose", 0.5],
    ]
    workbook = Workbook(write_only=True)
    for name, rows in [("Items", items), ("Modifier Groups", groups)]:
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(site.folder / "a.xlsx")
    assert site.run("import", "menu", "a.xlsx").stdout.endswith("4 prices: 4 on the menu, 0 not taken.\n")
    assert subtotal(site, "latte", milks="oat", syrups=["mint", "rose"]) == "6.20"
    assert subtotal(site, "latte", milks=["oat", "whole"]) is None
    assert subtotal(site, "latte") is None
