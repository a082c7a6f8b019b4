"""A shop's terms, from the menu to the ticket."""

import json

import pytest
from customer import add, amount, fill_details, submit
from playwright.sync_api import expect
from scanner import scanned

MENU = """
# Mains
## Burger — 9.00
## Curry — 21.00
# Pizza
## Ham — Small 8 / Large 11
# Drinks
## Cola — 2.50
## Wine — 6.00
# Bakery
## Bun — 1.50
- quantity: {step: 6, max: 20}
## Wedding cake — Preis auf Anfrage
## Tower — 80
- lead minutes: 4 weeks
"""
MEAL = {"name": "Meal", "sets": [{"items": ["burger"]}, {"categories": ["drinks"]}], "price": 9.5}
NOTES = '[data-slot="offers"]'


@pytest.fixture
def site(shop):
    return shop().write("menu/menu.md", MENU).configure(timeZone="UTC")


def cart_with(page, site, *items):
    site.build()
    for item in items:
        add(page, site.url, item)
    page.goto(site.url + "cart/")


def order_link(page):
    submit(page)
    expect(page.locator("[data-message]")).not_to_have_value("")
    return page.input_value("[data-message]").split()[-1]


@pytest.mark.parametrize(
    ("offers", "delivery", "total", "note"),
    [
        ([MEAL], {}, "$9.50", "your other offers save more"),
        ([], {"fee": 4, "freeAbove": 11.5}, "$11.50", "delivery would no longer be free"),
        ([], {"minimum": 11.5}, "$11.50", "under the minimum for delivery"),
    ],
)
def test_the_cart_says_why_a_code_is_not_used(site, page, offers, delivery, total, note):
    site.write("offers.json", [{"name": "Five", "percent": 5, "code": "FIVE"}, *offers])
    site.configure(ordering={"delivery": delivery | {"afterOffers": True}})
    cart_with(page, site, "burger", "cola")
    page.fill('[name="code"]', "five")
    expect(page.locator(NOTES)).to_contain_text(note)
    expect(amount(page, "total")).to_have_text(total)


def test_an_offer_gives_way_to_the_minimum_and_says_so(site, page):
    site.write("offers.json", [{"name": "Ten", "percent": 10}])
    cart_with(page, site.configure(ordering={"delivery": {"minimum": 11.5, "afterOffers": True}}), "burger")
    expect(page.locator('[data-problem="mode"]')).to_contain_text("Add $2.50 more")
    cart_with(page, site, "cola")
    expect(page.locator(NOTES)).to_have_text(
        "Ten: Not used, because the order would be under the minimum for delivery."
    )


def test_a_gift_is_pointed_out_and_is_the_dearest_that_the_order_has_earned(site, page):
    gift = {"name": "Free drink", "minimum": 25, "free": 1, "sets": [{"name": "Drink", "categories": ["drinks"]}]}
    cart_with(page, site.write("offers.json", [gift]), "burger", "curry")
    expect(page.locator(NOTES)).to_have_text("One more completes Free drink: Drink")
    page.click("[data-line]:first-child [data-remove]")
    cart_with(page, site, "cola", "wine")
    expect(amount(page, "total")).to_have_text("$27.00")


def test_the_menu_and_its_print_tell_the_terms(site, page):
    pair = [{"name": "Pizza", "count": 2, "categories": ["pizza"], "except": {"when": {"size": "large"}}}]
    offers = [
        {"name": "Half", "sets": pair, "percent": 50, "cheapest": 1, "times": 2},
        {"name": "Ten", "percent": 10, "on": {"except": {"categories": ["drinks"], "items": ["curry"]}}},
    ]
    site.write("offers.json", offers).write("home.md", "Welcome").configure(announcement="New <b>oven</b>").build()
    for path in ["menu/", "print/"]:
        page.goto(site.url + path)
        for text in [
            "2 × Pizza · on the cheapest · up to 2 times per order · except Large",
            "except Curry, Drinks",
            "In multiples of 6",
            "Price on request",
            "Order 4 weeks ahead",
        ]:
            expect(page.locator("main")).to_contain_text(text)
    for path in ["", "menu/"]:
        page.goto(site.url + path)
        expect(page.locator("[data-announcement]")).to_have_text("New <b>oven</b>")
    page.click('[data-deal="half"]')
    expect(page.locator('[data-sheet] [name^="dish-1/"][name$="/size"]')).to_have_count(1)
    page.goto(site.url + "item/wedding-cake/")
    expect(page.locator('form[data-item] [type="submit"]')).to_contain_text("Price on request")


def test_a_dish_is_sold_in_sixes(site, page):
    cart_with(page, site, "bun")
    quantity = page.locator("[data-line] [data-quantity]")
    for step, count in [("1", "12"), ("1", "18"), ("-1", "12")]:
        page.click(f'[data-line] [data-step="{step}"]')
        expect(quantity).to_have_value(count)
    quantity.fill("2")
    quantity.blur()
    expect(quantity).to_have_value("6")
    expect(page.locator("body")).to_contain_text("Sold in multiples of 6, from 6 to 18")


def test_four_weeks_of_notice_and_a_year_of_days(site, page):
    cart_with(page, site.configure(ordering={"pickup": {"daysAhead": 365}, "delivery": {}}), "tower")
    expect(page.locator('[name="day"] option')).to_have_count(365)
    expect(page.locator('[name="time"]')).to_have_value("2026-04-10T11:00")
    page.select_option('[name="day"]', index=300)
    fill_details(page)
    page.goto(order_link(page))
    expect(page.locator("[data-order]")).to_contain_text("Feb 4")
    expect(page.locator("[data-notices]")).not_to_contain_text("ahead")


def test_a_zone_is_picked_by_name_and_needs_no_postcode(site, page):
    zones = [{"name": "Old town", "fee": 2}, {"name": "Hills", "fee": 6}]
    taxes = [{"id": "food", "rate": 7}, {"id": "drink", "rate": 19, "default": False}]
    site.replace("menu/menu.md", "## Wine — 6.00", "## Wine — 18.00\n- taxes: drink")
    site.configure(taxes=taxes, ordering={"delivery": {"pickZone": True, "zones": zones, "taxes": "follow"}})
    cart_with(page, site, "burger", "wine")
    fill_details(page)
    page.fill('[name="postcode"]', "")
    submit(page)
    expect(page.locator('[data-problem="zone"]')).to_have_text("Choose your delivery area.")
    page.select_option('[name="zone"]', "Hills")
    # The fee splits 2 : 4, so the taxes are 7% of 11.00 and 19% of 22.00.
    expect(amount(page, "total")).to_have_text("$37.95")
    link = order_link(page)
    assert "Delivery area: Hills" in page.input_value("[data-message]")
    assert "Delivery area: Hills" in site.run("order", link, "--record").stdout
    [purchase] = (site.folder / "content/purchases").iterdir()
    assert json.loads(purchase.read_text())["zone"] == "Hills"
    site.configure(taxes=[], ordering={}).write("menu/menu.md", MENU)
    assert json.loads(site.run("receipt", purchase, "--format", "json").stdout)["total"] == "37.95"


def test_tables_have_names_from_the_card_to_the_ticket(site, page, tmp_path):
    names = ["Bar 1", "Terrace & garden #2"]
    site.configure(url=site.url, ordering={"pickup": {}, "table": {"names": names}}).build()
    page.goto(site.url + "qr/")
    page.locator("svg[aria-label]").last.screenshot(path=tmp_path / "card.png")
    page.goto(scanned(tmp_path / "card.png"))
    expect(page.locator("[data-opening]")).to_contain_text(names[1])
    cart_with(page, site, "burger")
    expect(page.locator('[name="table"]')).to_have_value(names[1])
    assert f"Table {names[1]}" in site.run("order", order_link(page)).stdout


@pytest.mark.parametrize(
    ("now", "listed", "reason"),
    [("2026-11-20", False, ""), ("2026-12-01", True, ""), ("2027-01-01", True, "New Year"), ("2027-01-03", False, "")],
)
def test_closed_dates_stand_with_the_hours_for_a_month_beforehand(site, visitor, now, listed, reason):
    hours = {"daily": "09:00-17:00", "mon": "closed (rest day)", "2027-01-01..2027-01-02": "closed (New Year)"}
    page = visitor(now=now + "T12:00:00+00:00")
    page.goto(site.configure(hours=hours).build().url)
    expect(page.locator('[data-slot="opening"]')).not_to_be_empty()
    text = page.inner_text("[data-hours]")
    assert "Closed (rest day)" in text and ("Closed (New Year)" in text) == listed
    assert page.text_content('[data-slot="todays-reason"]') == reason
