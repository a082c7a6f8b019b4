"""What was written against the first release must work with every later one."""

import json
import shutil

import pytest
from customer import ORDERS, add, amount, check_out
from declarations import public_declarations
from playwright.sync_api import expect
from shops import CARTE, FIXTURES, SHOPS, snapshot
from themes import build_theme

FROZEN = FIXTURES / "release-1"


def as_released(now, released):
    """Leaves out the keys that were added since, which break no reader."""
    if isinstance(now, dict) and isinstance(released, dict):
        return {key: as_released(now[key], released[key]) for key in released if key in now}
    if isinstance(now, list) and isinstance(released, list) and len(now) == len(released):
        return [as_released(*pair) for pair in zip(now, released, strict=True)]
    return now


@pytest.mark.parametrize("name", ["sample", *SHOPS])
def test_addresses_menu_and_receipts_are_the_same(shop, name):
    site = shop()
    source = FROZEN / name if name == "sample" else FIXTURES / "shops" / name
    shutil.copytree(source / "content", site.content, dirs_exist_ok=True)
    assert site.run("generate", "--strict").returncode == 0
    assert set((FROZEN / name / "addresses.txt").read_text().splitlines()) <= snapshot(site.public).keys()

    menu = json.loads((FROZEN / name / "menu.json").read_text())
    assert as_released(json.loads((site.public / "menu.json").read_text()), menu) == menu

    files = sorted(site.content.glob("purchases/*.json"))
    printed = "".join(site.run("receipt", file, "--format", "json").stdout for file in files)
    receipts = [json.loads(line) for line in (FROZEN / name / "receipts.jsonl").read_text().splitlines()]
    assert as_released([json.loads(line) for line in printed.splitlines()], receipts) == receipts


def test_no_public_declaration_has_gone_or_changed():
    released = set((FROZEN / "declarations.txt").read_text().splitlines())
    assert len(released) > 300
    assert released - set(public_declarations(CARTE.resolve().parent / "Modules")) == set()


@pytest.mark.timeout(1200)
def test_a_theme_with_its_own_cart_page_takes_an_order(shop, page):
    program = build_theme(FROZEN / "theme", "frozen")
    site = shop("pizzeria").configure(ordering={"send": {"sms": "+49 30 23125000"}})
    result = site.run("generate", program=program)
    assert result.returncode == 0, result.stderr

    item, choices, quantity, total = ORDERS["pizzeria"]
    add(page, site.url, item, choices, quantity)
    check_out(page, site.url)
    expect(page.locator("[data-shopping] h1")).to_have_text("Classic cart")
    expect(page.locator('[data-sending] [data-slot="due"]')).to_have_text(total)
    expect(page.locator('[data-channel="sms"]')).to_be_visible()
    page.click("[data-order-link]")
    expect(page.locator("[data-verified]")).to_be_visible()
    expect(amount(page, "total")).to_have_text(total)
