import pytest
from customer import add, check_out
from declarations import undocumented
from playwright.sync_api import expect
from shops import CARTE, PROJECT, snapshot
from themes import build_theme


@pytest.mark.timeout(1200)
def test_a_separate_package_replaces_pages(shop, page):
    program = build_theme(PROJECT / "Tests/ThemePackage", "custom")
    diner = shop("diner").build()
    standard = snapshot(diner.public)
    assert diner.run("generate", program=program).returncode == 0
    changed = {path: text for path, text in snapshot(diner.public).items() if standard[path] != text}
    assert sorted(changed) == ["cart/index.html", "receipts/1001/index.html", "receipts/1002/index.html"]
    assert b"<h1>Slip 1001</h1>" in changed["receipts/1001/index.html"]

    add(page, diner.url, "burger")
    check_out(page, diner.url)
    expect(page.locator('[data-sending] [data-slot="due"]')).to_have_text("$8.67")


def test_every_public_declaration_is_documented():
    assert undocumented(CARTE.resolve().parent / "Modules") == []
