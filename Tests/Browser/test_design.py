"""What a designer would notice."""

import pytest
from customer import SHEET, add
from playwright.sync_api import expect

WIDE_LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 100"><rect width="600" height="100"/></svg>'


@pytest.fixture
def sample(shop):
    return shop("sample")


def test_a_price_says_from_only_where_a_choice_must_be_made(sample, page):
    page.goto(sample.build().url)
    prices = {"burger": "$7.99", "cheddar-stack": "from $9.49", "cupcake-box": "from $6.00 for 3"}
    for item, price in prices.items():
        expect(page.locator(f'[data-card="{item}"] .price')).to_have_text(price)


def test_a_free_topping_shows_no_price(sample, page):
    page.goto(sample.build().url + "item/burger/")
    cheddar, onions = (page.locator("[data-choice]").nth(place) for place in range(2))
    expect(cheddar).to_contain_text("Free")
    onions.click()
    expect(onions).to_contain_text("Free")
    expect(cheddar).to_contain_text("+$1.00")


def test_a_switch_is_no_ingredient(sample, page):
    choices = {"special": "yes", "extras": ["frosting"]}
    sale = {"id": "9", "date": "2026-03-13", "lines": [{"item": "cupcake-box", "quantity": 3, "choices": choices}]}
    add(page, sample.write("purchases/sale.json", sale).build().url, "cupcake-box", choices)
    page.goto(sample.url + "cart/")
    for text in [page.inner_text("[data-line]"), sample.run("receipt", "content/purchases/sale.json").stdout]:
        assert "Extra frosting" in text and "special" not in text


def test_the_carts_ticks_and_its_swipe_say_what_they_do(sample, page):
    add(page, sample.build().url, "fries")
    page.goto(sample.url + "cart/")
    expect(page.get_by_text("Include")).to_be_visible()
    expect(page.locator("[data-line] .removal > span")).to_have_text(["Remove", "Remove"])


def test_the_modern_look_draws_no_box_for_a_missing_photo(sample, page):
    page.goto(sample.configure(look="modern").build().url)
    assert page.locator('[data-card="soda"]').bounding_box()["height"] < 160


def test_a_wide_dark_logo_leaves_the_name_whole_and_shows_at_night(sample, visitor):
    page = visitor(color_scheme="dark")
    page.goto(sample.write("images/logo.svg", WIDE_LOGO).build().url)
    assert page.locator(".brand span").bounding_box()["height"] < 40
    expect(page.locator(".brand img")).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_the_cover_has_height_on_a_desktop(sample, visitor):
    page = visitor(width=1280)
    page.goto(sample.build().url)
    assert page.locator(".hero img").bounding_box()["height"] >= 220


def test_the_sheets_close_button_covers_no_text(shop, page):
    page.goto(shop().write("menu/a.md", f"## {'Long name ' * 8}— S 2 / L 3\n- id: long").build().url)
    page.tap('[data-card="long"] [data-add]')
    title, close = (page.locator(f"{SHEET} {part}").bounding_box() for part in ["h2", "[data-close]"])
    assert title["x"] + title["width"] <= close["x"]
