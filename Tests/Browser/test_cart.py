import json

import pytest
from customer import SHEET, add, amount, choice, swipe
from playwright.sync_api import expect

TEA = {"ice": "less", "sugar": "30", "size": "m"}


@pytest.fixture
def diner(shop, page):
    diner = shop("diner").build()
    add(page, diner.url, "burger")
    add(page, diner.url, "fries")
    page.goto(diner.url + "cart/")
    return diner


def test_quantities_change_and_only_ticked_lines_count(diner, page):
    page.locator('[data-line] [data-step="1"]').first.press("Enter")
    page.keyboard.press("Enter")
    page.locator('[data-line] [data-step="-1"]').first.tap()
    expect(amount(page, "subtotal")).to_have_text("$18.47")
    page.locator("[data-tick]").first.tap()
    page.reload()
    expect(amount(page, "subtotal")).to_have_text("$2.49")
    expect(page.locator("[data-line]")).to_have_count(2)


@pytest.mark.parametrize("way", ["swipe", "tap", "keyboard"])
def test_a_removed_line_can_be_brought_back(diner, page, way):
    remove = page.locator("[data-remove]").first
    {
        "swipe": lambda: swipe(page, "[data-line]", dx=-200),
        "tap": remove.tap,
        "keyboard": lambda: remove.press("Enter"),
    }[way]()
    expect(page.locator("[data-line]")).to_contain_text(["Fries"])
    expect(amount(page, "subtotal")).to_have_text("$2.49")
    page.keyboard.press("Enter") if way == "keyboard" else page.tap("[data-undo]")
    expect(page.locator("[data-line]")).to_contain_text(["Burger", "Fries"])


def test_lines_merge_only_when_choices_and_note_are_equal(shop, page):
    url = shop("tea").build().url
    for choices, note in [(TEA, None), (TEA | {"pearls": "add"}, None), (TEA, "<b>A</b>"), (TEA, "B"), (TEA, None)]:
        add(page, url, "ceylon", choices, note=note)
    page.goto(url + "cart/")
    quantities = page.locator("[data-line] [data-quantity]")
    assert [field.input_value() for field in quantities.all()] == ["2", "1", "1", "1"]
    expect(page.locator("[data-line]").nth(2)).to_contain_text("<b>A</b>")

    page.locator("[data-edit]").nth(1).tap()
    choice(page, "pearls", "add").uncheck()
    page.tap(f'{SHEET} [type="submit"]')
    expect(quantities).to_have_count(3)
    expect(quantities.first).to_have_value("3")
    expect(amount(page, "total")).to_have_text("$150")


def test_two_tabs_lose_nothing(diner, page):
    other = page.context.new_page()
    add(other, diner.url, "soda")
    expect(amount(page, "total")).to_have_text("$12.99")


def test_two_shops_on_one_host_keep_their_own_carts(diner, shop, page):
    page.goto(shop("cupcakes").build().url + "cart/")
    expect(page.locator("[data-cart-empty]")).to_be_visible()
    page.goto(diner.url + "cart/")
    expect(page.locator("[data-line]")).to_have_count(2)


def test_the_customer_is_told_what_changed_or_went(diner, page):
    add(page, diner.url, "soda")
    diner.replace("menu/lunch.md", "7.99", "8.49").replace("menu/lunch.md", "## Fries — 2.49", "")
    diner.replace("menu/lunch.md", "$1.49", "$1.49\n- sold out: yes").build()
    page.clock.set_fixed_time("2026-03-13T11:05:00+00:00")
    page.goto(diner.url + "cart/")
    expect(page.locator("[data-notices] > *")).to_contain_text(
        ["from $7.99 to $8.49", "Fries is no longer on the menu"]
    )
    expect(page.locator("[data-line]").last).to_contain_text("Sold out")
    expect(amount(page, "subtotal")).to_have_text("$8.49")
    page.locator("[data-dismiss]").first.tap()
    expect(page.locator("[data-notices] > *")).to_have_count(1)


def test_a_price_edited_in_storage_is_not_charged(diner, page):
    page.evaluate(
        "for (const key of Object.keys(localStorage)) localStorage[key] = localStorage[key].replace('799', '1')"
    )
    page.reload()
    expect(amount(page, "subtotal")).to_have_text("$10.48")


RUBBISH = [
    "{",
    "null",
    "[1]",
    '"x"',
    json.dumps({"version": 1, "lines": [None, {"item": "burger", "quantity": -1}], "orders": [{}], "notices": 3}),
]


@pytest.mark.parametrize("rubbish", RUBBISH)
def test_rubbish_in_storage_does_no_harm(shop, page, rubbish):
    url = shop("diner").build().url
    page.goto(url)
    page.evaluate(
        """text => ['cart', 'orders', 'customer', 'draft', 'checked']
            .forEach(key => localStorage.setItem(`carte:${location.pathname}:${key}`, text))""",
        rubbish,
    )
    page.goto(url + "orders/")
    add(page, url, "burger")
    page.goto(url + "cart/")
    expect(amount(page, "subtotal")).to_have_text("$7.99")


def test_ordering_works_when_storage_throws(shop, page):
    url = shop("diner").build().url
    page.add_init_script(
        """for (const name of ['localStorage', 'sessionStorage'])
            Object.defineProperty(window, name, { get() { throw new Error('blocked'); } })"""
    )
    add(page, url, "burger")
    page.goto(url + "cart/")
    expect(amount(page, "subtotal")).to_have_text("$7.99")
    expect(page.locator("[data-notices]")).to_contain_text("only in this tab")


@pytest.mark.parametrize(
    ("currency", "price", "quantity", "total"),
    [("EUR", "€24,99", 1, "€24.99"), ("USD", "2.99", 6, "$17.94"), ("JPY", "100", 1, "¥100")],
)
def test_amounts_are_exact(shop, page, currency, price, quantity, total):
    url = shop().configure(currency=currency).write("menu/a.md", f"## Dish — {price}").build().url
    add(page, url, "dish", quantity=quantity)
    page.goto(url + "cart/")
    expect(amount(page, "total")).to_have_text(total)
