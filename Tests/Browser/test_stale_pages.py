"""Pages that were open when the shop published again."""

import pytest
from customer import add, amount, fill_details, submit
from links import written
from playwright.sync_api import expect

CHANGES = {
    "price": (lambda site: site.replace("menu/lunch.md", "7.99", "8.49"), "has changed from $7.99 to $8.49"),
    "sold out": (lambda site: site.replace("menu/lunch.md", "7.99", "7.99\n- soldOut: true"), "Sold out"),
    "pause": (lambda site: site.configure(ordering={"paused": "Back at six"}), "Back at six"),
}


@pytest.fixture
def diner(shop, page, receiver):
    diner = shop("diner").configure(timeZone="UTC", ordering={"send": {"post": receiver.url}}).build()
    add(page, diner.url, "burger")
    page.goto(diner.url + "cart/")
    fill_details(page)
    return diner


@pytest.mark.parametrize("change", CHANGES)
def test_a_stale_cart_sends_nothing(diner, page, receiver, change):
    edit, words = CHANGES[change]
    edit(diner).build()
    submit(page)
    expect(page.locator("main")).to_contain_text(words)
    assert receiver.orders == []


def test_a_stale_cart_reloads_and_keeps_what_another_tab_added(diner, page):
    diner.replace("menu/lunch.md", "7.99", "8.49").write("menu/new.md", "## Pie — 3").build()
    page.evaluate("window.isOld = true")
    other = page.context.new_page()
    add(other, diner.url, "pie")
    other.goto(diner.url + "cart/?new")
    page.wait_for_function("() => !window.isOld")
    for tab in [page, other]:
        expect(tab.locator("[data-line]")).to_contain_text(["Burger", "Pie"])
        expect(amount(tab, "subtotal")).to_have_text("$11.49")
    other.evaluate("window.writes = 0; addEventListener('storage', ({ key }) => key.endsWith('cart') && writes++)")
    page.wait_for_timeout(500)
    assert other.evaluate("writes") == 0


def test_the_next_link_in_an_open_tab_is_held_against_the_new_menu(diner, page):
    page.goto(diner.url + written([["burger", 1, ""]], 867, "2026-03-13T11:00"))
    expect(page.locator("[data-verified]")).to_be_visible()
    diner.replace("menu/lunch.md", "7.99", "8.49").build()
    page.goto(diner.url + written([["burger", 1, ""]], 867, "2026-03-13T11:00", wait=45))
    expect(page.locator("[data-notices]")).to_contain_text("today's menu gives $9.21")
    expect(page.locator("[data-download]")).to_be_hidden()
