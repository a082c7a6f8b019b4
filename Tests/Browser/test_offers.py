"""Counted choices, halves, deals, codes and ways of ordering, as a customer meets them."""

import pytest
from customer import SHEET, add, amount, check_out, choice, fill_details, submit
from playwright.sync_api import expect

MENU = """
# Pizza
## Ham — Small 8 / Large 10
- allergens: milk
## Tuna — Small 9 / Large 12
## Kids — Small 5 / Tiny 4
# More
## Halves — Small 0 / Large 0
- options: [{name: Halves, from: {categories: [pizza]}, min: 2, max: 2, charge: average}]
## Box — 6
- options: [{name: Box, min: 4, max: 4, repeat: 3, choices: [Glazed, {name: Pecan, price: 0.25}]}]
## Cake — 30
- number: 12
- lead minutes: 2880
- options: [{name: Words, text: {max: 20}}]
## Roll
- price: [{modes: [table], price: 4.2}, {price: 3.5}]
# Drinks
## Ale — 5
- modes: table
## Cola — 3
- deposit: 0.25
## Juice — 4
"""
SETS = [
    {"name": "Pizza", "categories": ["pizza"], "when": {"size": "large"}},
    {"name": "Drink", "categories": ["drinks"]},
]
OFFERS = [
    {"id": "meal", "name": "Meal", "sets": SETS, "price": 11},
    {"name": "Early", "percent": 50, "on": {"items": ["juice"]}, "hours": "10:00-12:00"},
    {"name": "Welcome", "amount": 2, "code": "HELLO", "minimum": 10},
]


@pytest.fixture
def site(shop, receiver):
    zones = [{"name": "Near", "postcodes": ["123*"], "fee": 1}, {"name": "Far", "postcodes": ["9*"]}]
    ordering = {"pickup": {}, "table": {}, "delivery": {"fee": 4, "zones": zones}, "daysAhead": 14}
    site = shop().configure(timeZone="UTC", ordering=ordering | {"send": {"post": receiver.url}})
    return site.write("menu/a.md", MENU).write("offers.json", OFFERS).build()


def open_form(page, site, item, where):
    page.goto(site.url + (f"item/{item}/" if where == "page" else ""))
    if where == "sheet":
        page.tap(f'[data-card="{item}"] [data-add]')
    form = page.locator(f'form[data-item="{item}"]')
    expect(form).to_be_visible()
    return form


@pytest.mark.parametrize("where", ["page", "sheet"])
def test_a_counted_choice_says_how_many_are_left(site, page, receiver, where):
    form = open_form(page, site, "box", where)
    for _ in range(4):
        form.locator('[data-count-step="1"]').first.tap(force=True)
    expect(form.locator('input[name="box"][data-count="glazed"]')).to_have_value("3")
    expect(form).to_contain_text("1 left to choose")
    form.locator('[type="submit"]').tap()
    expect(form).to_contain_text("Please choose: Box")
    form.locator('[data-count="pecan"]').fill("9")
    expect(amount(page, "line")).to_have_text("$6.25")
    form.locator('[type="submit"]').tap()
    check_out(page, site.url)
    expect(page.locator("[data-done]")).to_be_visible()
    assert "Box: 3 × Glazed, Pecan" in receiver.orders[0]["text"]
    assert "$6.25" in site.run("order", receiver.orders[0]["link"]).stdout


@pytest.mark.parametrize("where", ["page", "sheet"])
def test_halves_follow_the_size(site, page, where):
    form = open_form(page, site, "halves", where)
    choice(page, "size", "large").check()
    expect(choice(page, "halves", "kids")).to_be_disabled()
    expect(form).to_contain_text("Contains: milk")
    for half in ["ham", "tuna"]:
        choice(page, "halves", half).check()
    expect(amount(page, "line")).to_have_text("$11.00")


def test_a_long_list_of_dishes_can_be_searched(shop, page):
    dishes = "".join(f"## Dish {number} — 5\n" for number in range(30))
    site = shop().write(
        "menu/a.md", f"# Mains\n{dishes}# Sets\n## Set — 9\n- options: [{{name: Main, from: {{categories: mains}}}}]"
    )
    form = open_form(page, site.build(), "set", "sheet")
    form.locator("[data-find]").fill("27")
    expect(form.locator("[data-choice]:visible")).to_have_text(["Dish 27"])


def test_a_cake_gets_its_words_and_a_day_then_a_time(site, page, receiver):
    form = open_form(page, site, "cake", "sheet")
    form.locator('[name="words"]').press_sequentially("<b> Well done")
    form.locator('[type="submit"]').tap()
    page.goto(site.url + "cart/")
    expect(page.locator('[name="time"]')).to_have_value("2026-03-15T11:00")
    expect(page.locator('[name="day"] option')).to_have_count(14)
    page.select_option('[name="day"]', index=6)
    page.select_option('[name="time"]', "2026-03-21T15:00")
    expect(page.locator('[name="time"] option')).to_have_count(96)
    fill_details(page)
    submit(page)
    page.click("[data-done] [data-order-link]")
    expect(page.locator("[data-verified]")).to_be_visible()
    expect(page.locator(".ticket")).to_contain_text('#12 CakeWords: "<b> Well done"')
    assert receiver.orders[0]["time"] == "2026-03-21T15:00" and "Well done" not in str(receiver.orders[0]["purchase"])


def test_a_deal_is_one_sheet_with_its_price_and_adds_ordinary_lines(site, page):
    page.goto(site.url)
    page.tap('[data-deal="meal"]')
    expect(page.locator(f'{SHEET} [name="dish-1"]')).to_have_count(2)
    for dish in ["ham", "tuna"]:
        choice(page, "dish-1", dish).check()
        expect(page.locator(f'{SHEET} [name$="/size"]:checked')).to_have_attribute("name", f"dish-1/{dish}/size")
    choice(page, "dish-2", "cola").check()
    expect(page.locator(f'{SHEET} [type="submit"]')).to_have_text("Add$11.00")
    page.tap(f'{SHEET} [type="submit"]')
    expect(page.locator(".cart-bar")).to_contain_text("$11.25")
    page.tap(".cart-bar")
    expect(page.locator("[data-line]")).to_contain_text(["Tuna", "+ $0.25 deposit"])
    expect(page.locator('[data-slot="adjustments"]')).to_have_text("Meal-$4.00Deposit$0.25")
    expect(amount(page, "total")).to_have_text("$11.25")
    meals = page.locator("[data-line]").evaluate_all("rows => rows.map((row) => row.dataset.meal)")
    assert meals == ["Meal -$4.00", ""]


def test_the_cart_says_what_would_complete_a_deal_and_why_a_code_does_not_apply(site, page):
    add(page, site.url, "cola")
    page.goto(site.url + "cart/")
    notes = page.locator('[data-slot="offers"]')
    expect(notes).to_have_text("One more completes Meal: Pizza")
    page.fill('[name="code"]', "helo")
    expect(notes).to_contain_text("We don't know this code.")
    page.fill('[name="code"]', "hello")
    expect(notes).to_contain_text("Welcome: It starts at $10.00. Add $7.00 more.")
    page.fill("[data-line] [data-quantity]", "4")
    expect(amount(page, "discount")).to_have_text("-$2.00")


def test_a_timed_offer_shows_both_prices_while_it_lasts(site, page):
    page.goto(site.url)
    expect(page.locator('[data-priced="juice"]')).to_have_text("$4.00$2.00")
    page.clock.set_fixed_time("2026-03-13T12:00:00+00:00")
    page.reload()
    expect(page.locator('[data-priced="juice"]')).to_have_text("$4.00")


def test_the_menu_and_the_cart_follow_the_way_of_ordering(site, page):
    page.goto(site.url)
    expect(page.locator('[data-card="ale"] [data-add]')).to_be_hidden()
    page.check('[data-mode-choice] [value="table"]')
    expect(page.locator('[data-priced="roll"]')).to_have_text("$4.20")
    for item in ["ale", "roll"]:
        page.tap(f'[data-card="{item}"] [data-add]')
    page.tap(".cart-bar")
    expect(amount(page, "total")).to_have_text("$9.20")
    page.check('[value="delivery"]')
    changes = "Ale: Not offered with this way of ordering. The price of Roll has changed from $4.20 to $3.50."
    expect(page.locator('[data-slot="mode-change"]')).to_have_text(changes)
    for postcode, total in [("12345", "$4.50"), ("90000", "$7.50")]:
        page.fill('[name="postcode"]', postcode)
        expect(amount(page, "total")).to_have_text(total)


def test_a_menu_with_no_cart_can_be_searched_and_read(shop, page):
    site = shop().write("site.json", {"name": "Shop", "currency": "USD", "ordering": False}).write("menu/a.md", MENU)
    page.goto(site.build().url)
    page.fill('[type="search"]', "box")
    page.locator("[data-card]:visible [data-details]").tap()
    expect(page.locator("main")).to_contain_text("Pecan+$0.25")
