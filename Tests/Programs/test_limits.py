import json
import resource

import pytest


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
    "rules": ("menu/a.json", tangled, "interlock"),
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
