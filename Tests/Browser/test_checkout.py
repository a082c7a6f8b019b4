import pytest
from customer import ORDERS, add, amount, check_out, fill_details, submit
from playwright.sync_api import expect


def problem(page, name):
    return page.locator(f'[data-problem="{name}"]')


def times(page):
    return page.locator('[name="time"] option').evaluate_all("options => options.map(option => option.value)")


@pytest.fixture
def pizzeria(shop):
    # In English, so that the tests read well.
    return shop("pizzeria").configure(language="en-GB")


def open_cart(page, site, query=""):
    site.build()
    add(page, site.url, "cola", quantity=2)
    page.goto(site.url + "cart/" + query)
    expect(page.locator("[data-checkout]")).to_be_visible()


def test_blank_details_get_errors_beside_their_fields(pizzeria, page):
    open_cart(page, pizzeria)
    expect(page.locator('[name="mode"]:checked')).to_have_value("pickup")
    expect(page.locator('[name="time"]')).to_have_value("2026-03-13T12:30")
    expect(page.locator('[name="phone"]')).to_have_attribute("autocomplete", "tel")
    page.fill('[name="name"]', " \u200b ")
    submit(page)
    expect(page.locator('[name="name"]')).to_be_focused()
    expect(page.locator('[name="name"]')).to_have_accessible_description("Enter your name.")
    expect(page.locator('[name="phone"]')).to_have_attribute("aria-invalid", "true")
    fill_details(page)
    expect(problem(page, "name")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.locator("[data-sending]")).to_be_visible()


def test_delivery_has_a_fee_a_minimum_a_free_amount_and_postcodes(pizzeria, page):
    delivery = {"fee": 2.5, "minimum": 15, "freeAbove": 32, "postcodes": ["10115", "SW1*"]}
    open_cart(page, pizzeria.configure(ordering={"delivery": delivery, "tips": [10]}))
    page.check('[value="delivery"]')
    fill_details(page)
    submit(page)
    expect(problem(page, "mode")).to_have_text("Delivery starts at €15.00. Add €8.60 more.")
    page.fill("[data-line] [data-quantity]", "5")
    expect(amount(page, "total")).to_have_text("€18.50")
    page.fill("[data-line] [data-quantity]", "10")
    expect(amount(page, "total")).to_have_text("€32.00")
    page.check('[name="tip"] >> nth=1')
    expect(amount(page, "due")).to_have_text("€34.69")
    expect(problem(page, "postcode")).to_have_text("We don't deliver to this postcode.")
    page.fill('[name="postcode"]', "sw1a 1aa")
    submit(page)
    expect(page.locator("[data-sending]")).to_contain_text("€34.69")


def test_a_tables_link_needs_no_name_or_phone(pizzeria, page):
    page.goto(pizzeria.build().url + "?table=7")
    expect(page.locator("[data-opening]")).to_contain_text("Table 7")
    open_cart(page, pizzeria)
    expect(page.locator('[name="name"]')).to_be_hidden()
    expect(page.locator('[name="table"]')).to_have_value("7")
    page.fill('[name="table"]', "13")
    submit(page)
    expect(problem(page, "table")).to_be_visible()
    page.fill('[name="table"]', "7")
    submit(page)
    expect(page.locator("[data-sending]")).to_contain_text("Table 7")


@pytest.mark.parametrize(
    ("now", "status", "first"),
    [
        ("2026-03-15T01:00+01:00", "Open until 02:00", "2026-03-15T01:30"),
        ("2026-03-13T15:00+01:00", "Closed · Opens at 17:00", "2026-03-13T17:30"),
        ("2026-03-13T22:37+01:00", "Open until 23:00", "2026-03-14T18:30"),
        ("2026-07-10T09:45+00:00", "Open until 14:30", "2026-07-10T12:15"),
        ("2026-03-16T12:00+01:00", "Closed · Opens at 11:30 on Wed", "2026-03-18T12:00"),
    ],
    ids=["past midnight", "split day", "too late for the lead time", "summer time", "a dated exception"],
)
def test_hours_follow_the_shops_clock(pizzeria, visitor, now, status, first):
    hours = {"tue-fri": "11:30-14:30, 17:00-23:00", "sat": "18:00-02:00", "2026-03-17": "closed"}
    page = visitor(now=now, timezone_id="Pacific/Auckland")
    open_cart(page, pizzeria.configure(hours=hours))
    expect(page.locator('[data-slot="opening"]')).to_have_text(status)
    assert [time for time in times(page) if time][0] == first


def test_a_time_that_passed_while_typing_is_not_accepted(pizzeria, visitor):
    page = visitor(now="2026-03-13T22:20+01:00")
    open_cart(page, pizzeria)
    fill_details(page)
    page.clock.set_fixed_time("2026-03-13T22:37+01:00")
    submit(page)
    expect(problem(page, "time")).to_contain_text("no longer available")
    expect(page.locator('[name="time"]')).to_have_value("2026-03-14T18:30")
    submit(page)
    expect(page.locator("[data-sending]")).to_contain_text("14 Mar, 18:30")


def test_what_was_chosen_outlasts_a_trip_to_the_menu_but_not_its_time(pizzeria, page):
    open_cart(page, pizzeria.configure(ordering={"delivery": {}}))
    page.check('[value="delivery"]')
    page.select_option('[name="time"]', "2026-03-13T13:00")
    open_cart(page, pizzeria)
    expect(page.locator('[name="mode"]:checked')).to_have_value("delivery")
    expect(page.locator('[name="time"]')).to_have_value("2026-03-13T13:00")
    fill_details(page)
    page.clock.set_fixed_time("2026-03-13T12:20+01:00")
    submit(page)
    expect(problem(page, "time")).to_contain_text("no longer available")


def test_an_item_with_its_own_hours_narrows_the_slots(pizzeria, page):
    open_cart(page, pizzeria.replace("menu/2-getränke.md", "- taxes: drink", "- taxes: drink\n- hours: 17:00-18:00"))
    assert times(page)[:3] == ["2026-03-13T17:30", "2026-03-13T17:45", "2026-03-17T17:30"]
    page.check('[value="table"]')
    expect(problem(page, "mode")).to_contain_text("Served 17:00–18:00")


def test_breakfast_at_noon_does_not_move_the_order_to_tomorrow(shop, page):
    diner = shop("diner").configure(timeZone="Europe/Berlin", hours={"daily": "08:00-21:00"})
    diner.write("menu/morning.md", "# Morning\n## Porridge — 4\n- hours: 08:00-11:00").build()
    page.goto(diner.url)
    expect(page.locator('[data-card="porridge"]')).to_contain_text("Served 8:00")
    for item in ["porridge", "fries"]:
        add(page, diner.url, item)
    check_out(page, diner.url)
    expect(problem(page, "time")).to_contain_text("Porridge: Served 8:00")
    expect(page.locator("[data-sending]")).to_be_hidden()
    page.select_option('[name="time"]', "2026-03-14T09:00")
    submit(page)
    expect(page.locator("[data-sending]")).to_contain_text("Mar 14, 9:00")


def test_the_last_table_scanned_wins(pizzeria, page):
    open_cart(page, pizzeria, "?table=3")
    page.fill('[name="table"]', "3")
    submit(page)
    expect(page.locator("[data-sending]")).to_contain_text("Table 3")
    page.goto(pizzeria.url + "?table=7")
    page.goto(pizzeria.url + "cart/")
    expect(page.locator('[name="table"]')).to_have_value("7")
    submit(page)
    expect(page.locator("[data-sending]")).to_contain_text("Table 7")


def test_an_order_is_checked_whatever_the_markup_lacks(pizzeria, page):
    pizzeria.configure(ordering={"delivery": {}}).build()
    cart = pizzeria.public / "cart/index.html"
    assert 'data-problem="street"' in cart.read_text()
    cart.write_text(cart.read_text().replace('data-problem="street"', ""))
    add(page, pizzeria.url, "cola")
    page.goto(pizzeria.url + "cart/")
    page.check('[value="delivery"]')
    fill_details(page)
    page.fill('[name="street"]', "")
    submit(page)
    expect(page.get_by_text("Enter the street and number.")).to_be_visible()
    expect(page.locator("[data-sending]")).to_be_hidden()


def test_a_paused_shop_takes_no_orders(shop, page):
    diner = shop("diner").configure(ordering={"paused": "Back at six"}).build()
    add(page, diner.url, *ORDERS["diner"][:3])
    for path in ["", "cart/"]:
        page.goto(diner.url + path)
        expect(page.get_by_text("Back at six")).to_be_visible()
    expect(page.locator('[data-checkout] [type="submit"]')).to_be_disabled()
