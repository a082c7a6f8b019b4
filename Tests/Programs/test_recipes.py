"""Each recipe in the manual builds without a warning, and comes to what it says."""

import json
import re

import pytest
from links import written
from shops import PROJECT

RECIPES = dict(
    re.findall(
        r"\n## ([^\n—]+)\n\n(.*?)(?=\n\n## [^\n—]+\n\n|\Z)", (PROJECT / "docs/reference/recipes.md").read_text(), re.S
    )
)
ORDERS = {
    "Extra shots": {"latte": {"shots": {"extra-shot": 2}}},
    "A mixed box": {"dozen": {"flavours": {"glazed": 8, "pecan": 4}}},
    "Half and half": {"half-and-half": {"size": "large", "halves": ["margherita", "tonno"]}},
    "A set meal": {"curry": {}, "tea": {}},
    "Two for one": {"steak": {}, "leek": {}},
    "Happy hour": {"pale-ale": {}},
    "A code": {"platter": {}},
    "Eat-in tax": {"roll": {}},
    "A weekly special": {"fish-pie": {}},
    "A cake with notice and an inscription": {"birthday-cake": {"inscription": "Many happy returns"}},
    "A gluten-free crust": {"margherita": {"crust": "gluten-free"}},
    "One price for all toppings": {"base": {"toppings": ["olives", "prawns"]}},
    "Sold in sixes": {"bun": {}},
    "Four weeks' notice, and a price on request": {"two-tier-cake": {}},
    "The second pizza at half price": {"ham": {}, "tuna": {}},
    "A deal at most twice": {"pie": {}},
    "A free cola over twenty dollars": {"curry": {}, "cola": {}},
    "Ten percent off, except set meals": {"curry": {}, "feast": {}},
    "Offers in the order of their file": {"platter": {}},
    "A delivery fee that is taxed like the goods": {"soup": {}, "wine": {}},
    "Free delivery, counted after offers": {"platter": {}},
    "Delivery areas by name": {"platter": {}},
    "Named tables, a holiday and an announcement": {"roll": {}},
}
QUANTITIES = {"bun": 12, "pie": 6, "cola": 3}


def cooked(site, title):
    for path, text in re.findall(r"In `([^`]+)`:\n\n```\w+\n(.*?)```", RECIPES[title], re.S):
        site.write(path, text)
    return site


@pytest.mark.parametrize("title", sorted(RECIPES.keys() | ORDERS.keys()))
def test_a_recipe(shop, title):
    site = cooked(shop(), title)
    lines = [
        {"item": item, "choices": choices, "quantity": QUANTITIES.get(item, 1)}
        for item, choices in ORDERS[title].items()
    ]
    mode = "delivery" if "delivery" in title.lower() else "table"
    zone = {"zone": "Hills"} if "pickZone" in RECIPES[title] else {}
    site.write(
        "purchases/a.json",
        {"id": "1", "date": "2026-03-13T18:00", "mode": mode, "code": "hello", "lines": lines} | zone,
    )
    result = site.run("generate", "--strict")
    assert result.returncode == 0, result.stderr
    total = json.loads(site.run("receipt", "content/purchases/a.json", "--format", "json").stdout)["total"]
    assert total == re.search(r"comes? to \$(\d+\.\d\d)", RECIPES[title])[1]
    assert "happy returns" not in (site.public / "receipts/1/index.html").read_text()


@pytest.mark.parametrize(("crust", "allergens"), [("classic", "milk, gluten"), ("gluten-free", "milk")])
def test_only_the_classic_crust_has_gluten(shop, crust, allergens):
    link = written([["margherita", 1, "", f"crust {crust}"]], 0, "2026-03-13T12:00")
    ticket = cooked(shop(), "A gluten-free crust").run("order", link).stdout
    assert f"Contains: {allergens}\n" in ticket
