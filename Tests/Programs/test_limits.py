import json
import resource

import pytest
from workbooks import saved, with_part, workbook


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


def menu(**fields):
    return json.dumps({"name": "A", "items": [{"name": "B", "price": 1} | fields]})


def purchase(*lines):
    return json.dumps({"id": "1", "date": "2026-03-14", "lines": lines})


def tangled():
    groups = [{"id": f"g{n}", "choices": ["a", "b"]} for n in range(30)]
    return menu(options=groups, price=[{"when": {f"g{n}": "a"}, "price": n} for n in range(30)] + [{"price": 1}])


LAUGHS = "".join(f"l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 9)}]\n" for n in range(30))
CASES = {
    "file size": ("menu/a.json", lambda: " " * (65 << 20), "limit of 64 MB"),
    "JSON nesting": ("menu/a.json", lambda: "[" * 1_000_000, "more than 64 deep"),
    "JSON values": ("menu/a.json", lambda: "[" + "0," * 30_000_000 + "0]", "values"),
    "YAML nesting": ("pages/a.md", lambda: "---\ntitle: " + "[" * 100_000 + "\n---\n", "more than 64 deep"),
    "YAML aliases": ("pages/a.md", lambda: f"---\nl0: &l0 x\n{LAUGHS}---\n", "fewer aliases"),
    "Markdown nesting": ("pages/a.md", lambda: ">" * 100_000 + " a", "more than 64 deep"),
    "Markdown emphasis": ("pages/a.md", lambda: "*a **a " * 20_000 + "b" + " a** a*" * 20_000, "more than 64 deep"),
    "Markdown size": ("pages/a.md", lambda: "- a\n" * 3_000_000, "limit of 4 MB"),
    "table cells": ("menu/a.csv", lambda: "name,price\n" + "a," * 30_000_000, "cells"),
    "items": (
        "menu/a.csv",
        lambda: "name,price\n" + "".join(f"d{n},1\n" for n in range(100_001)),
        "limit of 100000 items",
    ),
    "choices": (
        "menu/a.json",
        lambda: menu(options=[{"id": "g", "choices": list(map(str, range(50_000)))}]),
        "limit is 500",
    ),
    "groups": (
        "menu/a.json",
        lambda: menu(options=[{"id": f"g{n}", "choices": ["a"]} for n in range(51)]),
        "limit is 50",
    ),
    "rules": ("menu/a.json", tangled, "depend on each other"),
    "amount": ("menu/a.json", lambda: menu(price=0).replace("0", "1e400"), "too large"),
    "sum of choices": (
        "menu/a.json",
        lambda: menu(price=9e6, options=[{"id": "g", "choices": [{"id": "c", "price": 9e6}]}]),
        "limit",
    ),
    "quantity": ("purchases/a.json", lambda: purchase({"name": "A", "price": 1, "quantity": 2**63}), "to 9999"),
    "lines": ("purchases/a.json", lambda: purchase(*[{"name": "A", "price": 1}] * 1001), "limit is 1000"),
}


@pytest.mark.parametrize("case", CASES)
def test_past_a_limit_is_an_error_within_little_memory_and_time(shop, case):
    path, make, message = CASES[case]
    result = shop().write(path, make()).run("check", preexec_fn=capped)
    assert result.returncode == 1 and message in result.stderr, result.stderr[:2000]
    assert len(result.stderr) < 20_000


def deep_page(depth):
    return "<html>" + "<span>" * depth + "Tea 2.50"


def many_cells():
    row = "<row>" + "<c><v>1</v></c>" * 1000 + "</row>"
    sheet = f"<worksheet><sheetData>{row * 5200}</sheetData></worksheet>".encode()
    return with_part(saved(workbook(Menu=[["Name"]])), "xl/worksheets/sheet1.xml", lambda _: sheet)


IMPORTS = {
    "text": ("a.txt", lambda: "".join(f"Dish {n} — 4.50\n" for n in range(120_000)), "limit of 100000 items"),
    "page": ("a.html", lambda: "".join(f"<li>Dish {n} <b>$4</b></li>" for n in range(120_000)), "limit of 100000"),
    "records": ("a.json", lambda: json.dumps([{"name": f"D{n}", "price": 1} for n in range(120_000)]), "limit of"),
    "nested tags": ("a.html", lambda: deep_page(200_000), "more than 512 deep"),
    "cells": ("a.xlsx", many_cells, "limit of 5000000 cells"),
}


@pytest.mark.parametrize("case", IMPORTS)
def test_an_import_past_a_limit_is_refused_within_little_memory_and_time(shop, case):
    name, make, message = IMPORTS[case]
    result = shop().write(f"../{name}", make()).run("import", "menu", name, preexec_fn=capped)
    assert result.returncode == 1 and message in result.stderr, result.stderr[:2000]


def test_tags_that_a_page_leaves_open_are_no_nesting(shop):
    page = "<html><ul>" + "".join(f"<li><span>Dish {n} — 4.50<br>" for n in range(600)) + "</ul>"
    site = shop().write("../a.html", page)
    assert site.run("import", "menu", "a.html").returncode == 0 and len(site.items()) == 600


def test_a_pages_table_past_the_limit_on_cells_is_plain_text(shop):
    table = "|a" * 1000 + "\n" + "|-" * 1000 + "\n" + "|b\n" * 5000
    site = shop().write("pages/a.md", table)
    result = site.run("generate", "--strict", preexec_fn=capped)
    assert result.returncode == 0 and "the limit for a table is 100000" in result.stderr
    assert (site.public / "a/index.html").stat().st_size < 100_000


@pytest.mark.parametrize("order", [1, -1])
def test_a_long_chain_of_dishes_that_choose_from_dishes_builds_in_any_order(shop, order):
    links = [
        {"name": f"D{n}", "price": 1, "options": [{"id": "with", "from": {"items": [f"d{n + 1}"]}}]} for n in range(12)
    ]
    items = [*links, {"name": "D12", "price": 1}][::order]
    assert len(shop().write("menu/a.json", {"name": "A", "items": items}).items()) == 13
