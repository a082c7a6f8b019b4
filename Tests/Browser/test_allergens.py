"""Allergens, wherever a customer or a cook reads them."""

import re
import subprocess

import pytest
from customer import add, check_out
from playwright.sync_api import expect

MENU = """
## Rye loaf — 3
- allergens: Roggen
## Coded loaf — 3
- allergens: A, G
## Salad — 5
- allergens: none
- options: [{name: Top, min: 0, choices: [{name: Crunch, allergens: house mix}]}]
## Apple — 1
- allergens: keine
## Cake — 4
- allergens: rye
- options: [{name: Top, min: 0, choices: [{name: Flakes, allergens: almonds}]}]
"""


def test_a_filter_calls_no_dish_safe_whose_words_it_does_not_know(shop, page):
    page.goto(shop().write("menu/a.md", MENU).build().url)
    page.click("[data-search] summary")
    page.check('[name="avoid"][value="gluten"]', force=True)
    expect(page.locator("[data-card]:visible h3")).to_have_text(["Coded loaf", "Salad", "Apple"])
    expect(page.locator("[data-caution]:visible h3")).to_have_text(["Coded loaf", "Salad"])


def test_the_ticket_names_each_lines_allergens(shop, page):
    site = shop().write("menu/a.md", MENU).build()
    add(page, site.url, "cake", {"top": "flakes"})
    check_out(page, site.url)
    page.locator("[data-order-link]:visible").click()
    expect(page.locator('[data-slot="ticket-lines"]')).to_contain_text("Contains: gluten (rye), tree nuts (almonds)")


def test_printed_options_name_their_dishes_and_carry_their_allergens(shop, page):
    page.goto(shop("sample").build().url + "print/")
    key = dict(text.split(" ", 1) for text in page.locator(".key span").all_inner_texts())
    carried = {mark for text in page.locator("sup").all_inner_texts() for mark in text.split(",")}
    assert carried == set(key)

    pecans = page.locator(".extras", has_text="Pecans")
    # Only one dish has them, so they stand under that dish.
    expect(page.locator(".dish", has=pecans).locator("h3")).to_contain_text("Cupcake box")
    assert "tree nuts" in key[re.search(r"[Pp]ecans(\d+)", pecans.text_content())[1]]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_key_is_on_every_printed_page(shop, page, tmp_path, paper):
    dishes = "".join(f"## Dish {n} — 2\nSome words.\n- allergens: celery\n" for n in range(150))
    page.goto(shop().write("menu/a.md", dishes).build().url + "print/")
    page.pdf(path=tmp_path / "menu.pdf", format=paper)
    pages = subprocess.check_output(["pdftotext", tmp_path / "menu.pdf", "-"], text=True).split("\f")[:-1]
    assert len(pages) > 2 and all("1 celery" in text for text in pages)
    assert all(re.search(rf"Dish {n}(?!\d\d)", "".join(pages)) for n in range(150))


def test_a_dish_for_one_date_is_served_on_no_other(shop, page):
    site = shop().configure(timeZone="UTC").write("menu/a.md", '## Goose — 20\n- hours: {"2026-03-20": "12:00-13:00"}')
    add(page, site.build().url, "goose")
    page.goto(site.url + "cart/")
    options = page.locator('[name="time"] option:not([value=""])')
    expect(options).to_have_count(4)
    expect(options.first).to_have_attribute("value", "2026-03-20T12:00")


def test_a_cart_line_says_when_its_allergens_are_unknown(shop, page):
    site = shop().write("menu/a.md", "## Tea — 2\n- allergens: none\n## Stew — 5\n").build()
    for dish in ["tea", "stew"]:
        add(page, site.url, dish)
    page.goto(site.url + "cart/")
    expect(page.locator('[data-line] [data-slot="facts"]')).to_have_text(["", "Allergens unknown"])
