"""Each recipe in the manual builds without a warning, and comes to what it says."""

import json
import re

import pytest
from shops import PROJECT

RECIPES = dict(
    re.findall(r"\n## ([^\n—]+)\n\n(.*?)(?=\n\n## [^\n—]+\n\n|\Z)", (PROJECT / "docs/recipes.md").read_text(), re.S)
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
}


@pytest.mark.parametrize("title", sorted(RECIPES.keys() | ORDERS.keys()))
def test_a_recipe(shop, title):
    site = shop()
    for path, text in re.findall(r"In `([^`]+)`:\n\n```\w+\n(.*?)```", RECIPES[title], re.S):
        site.write(path, text)
    lines = [{"item": item, "choices": choices} for item, choices in ORDERS[title].items()]
    site.write(
        "purchases/a.json", {"id": "1", "date": "2026-03-13T18:00", "mode": "table", "code": "hello", "lines": lines}
    )
    result = site.run("generate", "--strict")
    assert result.returncode == 0, result.stderr
    total = json.loads(site.run("receipt", "content/purchases/a.json", "--format", "json").stdout)["total"]
    assert total == re.search(r"comes? to \$(\d+\.\d\d)", RECIPES[title])[1]
    assert "happy returns" not in (site.public / "receipts/1/index.html").read_text()
