"""`carte order`"""

import json
import subprocess
from datetime import UTC, datetime

import pytest
from links import written
from shops import CARTE, snapshot

BURGERS = [["burger", 2, "no\nonions \x1b@\x1dV"]]


def link(lines=BURGERS, quoted=1734, **options):
    placed = options.pop("placed", datetime.now(UTC).strftime("%Y-%m-%dT%H:%M"))
    return "https://shop.example/" + written(lines, quoted, placed, **options)


@pytest.fixture
def diner(shop):
    return shop("diner").configure(timeZone="UTC")


def test_it_prints_the_ticket_and_the_receipt(diner):
    both = diner.run("order", link())
    assert (both.returncode, both.stderr) == (0, "")
    for text in ["Order K7M4QX", "Name: Test Customer", "2 x Burger", "Note: no onions @ V", "$17.34"]:
        assert text in both.stdout
    assert "$17.34" not in diner.run("order", link(), "--print", "ticket").stdout
    assert "Test Customer" not in diner.run("order", link(), "--print", "receipt").stdout


def test_a_note_is_no_command_to_the_printer(diner):
    def printed(lines):
        return subprocess.check_output([CARTE, "order", link(lines), "--format", "escpos"], cwd=diner.folder)

    assert printed(BURGERS) == printed([["burger", 2, "no onions @ V"]])
    assert printed(BURGERS).startswith(b"\x1b@")


def test_problems_are_named_and_fail_only_under_strict(diner):
    doubtful = link(BURGERS + [["gone", 1, ""]], quoted=100, placed="2020-01-01T12:00")
    result = diner.run("order", doubtful, "--format", "json")
    figures = json.loads(result.stdout)
    assert (result.returncode, figures["due"], figures["quoted"]) == (0, "17.34", "1.00")
    assert figures["problems"][1:] == ["gone: No longer on the menu", "This order's time has passed."]
    assert diner.run("order", doubtful, "--strict").returncode == 1


@pytest.mark.parametrize(
    ("broken", "words"),
    [
        (link()[:-3], "damaged"),
        ("https://shop.example/order/", "holds no order"),
        (link().replace("#1", "#9"), "newer"),
    ],
    ids=["cut", "bare", "newer"],
)
def test_a_link_that_cannot_be_read_is_refused(diner, broken, words):
    result = diner.run("order", broken)
    assert (result.returncode, result.stdout) == (1, "") and words in result.stderr


def test_a_sale_is_recorded_once_without_the_customer(diner):
    order = link()
    assert diner.run("order", order, "--record").returncode == 0
    once = snapshot(diner.content)
    assert b"Test Customer" not in once["purchases/K7M4QX.json"] and b"onions" not in once["purchases/K7M4QX.json"]
    assert "recorded already" in diner.run("order", order, "--record").stderr
    assert snapshot(diner.content) == once
    assert "$17.34" in (diner.build().public / "receipts/k7m4qxslug/index.html").read_text()


def test_a_change_takes_the_place_of_its_order(diner):
    for order in [link(), link([["burger", 1, ""]], quoted=867, change=1), link()]:
        assert diner.run("order", order, "--record").returncode == 0
    assert "! A later change replaces this order" in diner.run("order", link()).stdout
    receipt = (diner.build().public / "receipts/k7m4qxslug/index.html").read_text()
    assert "$8.67" in receipt and "$17.34" not in receipt


def test_a_recorded_sale_keeps_its_items_mode_and_payment(diner):
    assert diner.run("order", link(), "--record", "--payment", "card").returncode == 0
    sale = json.loads((diner.content / "purchases/K7M4QX.json").read_text())
    assert (sale["lines"][0]["item"], sale["mode"], sale["payment"]) == ("burger", "pickup", "card")


def test_a_sale_is_not_recorded_at_another_price(diner):
    before = snapshot(diner.replace("menu/lunch.md", "7.99", "8.49").content)
    result = diner.run("order", link(), "--record")
    assert result.returncode == 1 and "isn't recorded" in result.stderr
    assert snapshot(diner.content) == before
