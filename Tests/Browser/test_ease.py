"""What customers expect from the delivery apps that they know."""

import re
from datetime import datetime

import pytest
from customer import SHEET, add, choice, fill_details, submit
from playwright.sync_api import expect

MENU = """
# Lunch
- hours: 13:00-15:00
## Taco — 7.99
- number: 12
## Fish & chips — 9
# Sides
## Fries — 3.50
## Slaw — 3
# Drinks
## Cola — 2.50
## Tea — 2
## Eggnog — 4
- hours: 2025-12-24
# Pizza
## Ham — Small 8 / Large 10
- allergens: milk
## Tuna — Small 9 / Large 12
- allergens: fish, milk
# Mixed
## Halves — Small 0 / Large 0
- options: [{name: Halves, from: {categories: [pizza]}, min: 2, max: 2, charge: dearest}]
## Curry — 8
- options: [{name: Served with, choices: [Chips, Rice]}]
"""
SETS = [{"name": name, "categories": [name.lower()]} for name in ["Lunch", "Sides", "Drinks"]]
OFFERS = [
    {"id": "meal", "name": "Meal", "sets": SETS, "price": 12},
    {"id": "tea", "name": "Tea time", "sets": [{"items": ["tea"]}, SETS[1]], "price": 4},
    {"name": "İndirim", "amount": 1, "code": "İNDİRİM"},
]
# Finds the words that a line's end cuts in two, where no hyphen is set.
SPLIT_WORDS = """() => {
    const split = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const node = walker.currentNode;
        if (node.parentElement.closest(".unseen, .skip, script")) continue;
        for (const word of node.data.matchAll(/[\\p{L}\\d$.]{2,12}/gu)) {
            const range = new Range();
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1) split.push(word[0]);
        }
    }
    return [split, Math.max(document.documentElement.scrollWidth - innerWidth, 0)];
}"""


@pytest.fixture
def site(shop, receiver):
    ordering = {"send": {"post": receiver.url}, "pickup": {"leadMinutes": 15}, "delivery": {}}
    site = shop().configure(timeZone="UTC", hours={"daily": "09:00-22:00"}, ordering=ordering)
    return site.write("menu/all.md", MENU).write("offers.json", OFFERS)


def test_a_set_meal_takes_five_taps_from_the_front_page(site, page):
    site.configure(taxes=[{"id": "tax", "name": "Tax", "rate": 10}])
    page.goto(site.write("home.md", "---\ndishes: [cola]\n---\nWelcome").build().url)
    page.tap('[data-deal="meal"]')
    for course, dish in enumerate(["taco", "fries", "cola"], 1):
        choice(page, f"dish-{course}", dish).tap()
        expect(page.locator(f'{SHEET} [type="submit"]')).to_have_text("Add$12.00")
    page.tap(f'{SHEET} [type="submit"]')
    expect(page.locator('[data-slot="cart-subtotal"]')).to_have_text("$13.20")
    page.tap('[data-card="cola"] [data-add]')
    expect(page.locator('[data-slot="cart-subtotal"]')).to_have_text("$15.95")
    page.tap('[data-deal="tea"]')
    expect(page.locator(f"{SHEET} [data-group]")).to_have_count(1)
    expect(page.locator(f'{SHEET} [data-slot="about"]')).to_have_text("+ Tea")


def test_half_and_half_has_a_price_allergens_and_one_hint(site, page):
    page.goto(site.build().url)
    expect(page.locator('[data-card="halves"] .allergens')).to_have_text("Contains: milk · Some choices contain: fish")
    page.tap('[data-card="halves"] [data-add]')
    expect(page.locator(f'{SHEET} [data-group="size"] [data-slot="price"]')).to_have_text(["$9.00", "$12.00"])
    expect(page.locator(SHEET).get_by_text("Please choose: Size")).to_have_count(1)
    choice(page, "size", "large").check()
    expect(page.locator(SHEET)).to_contain_text("½ of each · The dearer one sets the price")
    for half in ["ham", "tuna"]:
        choice(page, "halves", half).check()
    page.tap(f'{SHEET} [type="submit"]')
    page.tap(".cart-bar")
    expect(page.locator('[data-line] [data-slot="details"]')).to_have_text("Large, ½ Ham, ½ Tuna")


def test_minus_at_one_removes_and_each_step_is_announced(site, page):
    add(page, site.build().url, "taco")
    page.goto(site.url + "cart/")
    expect(page.locator('[data-line] [data-slot="name"]')).to_have_text("12 Taco")
    page.tap('[data-line] [data-step="1"]')
    expect(page.locator('[data-slot="announced"]')).to_have_text("2 × Taco. To pay: $15.98")
    for _ in range(2):
        page.tap('[data-line] [data-step="-1"]')
    expect(page.locator("[data-line]")).to_have_count(0)
    page.tap("[data-undo]")
    expect(page.locator("[data-line] [data-quantity]")).to_have_value("1")


def test_a_desktop_has_the_cart_beside_the_menu(site, visitor):
    page = visitor(width=1280)
    page.goto(site.build().url)
    page.click('[data-card="cola"] [data-add]')
    page.click('[data-side-cart] [data-step="1"]')
    expect(page.locator(".cart-bar")).to_contain_text("$5.00")
    menu, side = (page.locator(hook).bounding_box() for hook in ["[data-menu]", "[data-side-cart] [data-line]"])
    assert menu["x"] + menu["width"] <= side["x"] and side["y"] < 760


def test_the_lines_of_a_set_meal_stand_together_in_both_carts(site, visitor):
    page = visitor(width=1280)
    page.goto(site.build().url)
    for dish in ["tea", "cola", "slaw"]:
        page.click(f'[data-card="{dish}"] [data-add]')

    def expect_the_meal():
        expect(page.locator("[data-meal]")).to_have_count(2)
        expect(page.locator("[data-meal]").first).to_have_attribute("data-meal", re.compile(r"Tea time .\$1\.00"))
        tea, cola, slaw = (row.bounding_box()["y"] for row in page.locator("[data-line]").all())
        assert tea < slaw < cola

    expect_the_meal()
    page.click(".cart-bar")
    expect(page.locator("[data-checkout]")).to_be_visible()
    expect_the_meal()


def test_hours_fold_a_category_and_a_past_date_removes_a_dish(site, page):
    page.goto(site.build().url)
    expect(page.locator('[data-card="taco"]')).to_be_hidden()
    expect(page.locator('[data-card="eggnog"]')).to_be_hidden()
    page.tap("#lunch summary")
    assert page.inner_text("#lunch").count("3:00") == 1
    page.tap("#lunch summary")
    for query, dish in [("tacos", "taco"), ("fish and chips", "fish-chips")]:
        page.fill('[type="search"]', query)
        expect(page.locator("[data-card]:visible")).to_have_attribute("data-card", dish)


@pytest.mark.parametrize(
    ("hours", "opened", "sent"),
    [("09:00-22:00", "21:50", "22:01"), ("11:00-14:00, 18:00-22:00", "13:50", "13:50")],
)
def test_nothing_is_sent_for_a_time_that_the_customer_did_not_choose(site, visitor, receiver, hours, opened, sent):
    page = visitor(now=f"2026-03-13T{opened}:00+00:00")
    add(page, site.configure(hours={"daily": hours}).build().url, "cola")
    page.goto(site.url + "cart/")
    fill_details(page)
    page.clock.set_fixed_time(datetime.fromisoformat(f"2026-03-13T{sent}:00+00:00"))
    for _ in range(2):
        submit(page)
        expect(page.locator('[name="time"]')).to_be_focused()
        expect(page.locator('[name="time"]')).to_have_value("")
    page.select_option('[name="time"]', "2026-03-14T19:00")
    submit(page)
    expect(page.locator("[data-sending]")).to_have_attribute("data-sending", "sent")
    assert [order["time"] for order in receiver.orders] == ["2026-03-14T19:00"]


def test_notes_reach_the_ticket_and_the_message_and_no_receipt(site, page, receiver):
    add(page, site.build().url, "curry", {"served-with": "chips"}, 2)
    page.goto(site.url + "cart/")
    page.check('[name="mode"][value="delivery"]')
    fill_details(page)
    answers = {"postcode": "", "note": "No <b>nuts", "directions": "Blue door", "code": "indirim"}
    for name, text in answers.items():
        page.fill(f'[name="{name}"]', text)
    submit(page)
    expect(page.locator('[data-sending] [data-slot="due"]')).to_have_text("$15.00")
    expect(page.locator("[data-message]")).not_to_have_value("")
    message = page.input_value("[data-message]")
    assert "Note for the order: No <b>nuts" in message and "driver: Blue door" in message
    assert "2 × Curry\n  Chips\n" in message
    page.click("[data-done] [data-order-link]")
    for words in ["No <b>nuts", "Blue door"]:
        expect(page.locator(".ticket")).to_contain_text(words)
        assert words not in page.text_content('[data-slot="receipt"]') + str(receiver.orders[0]["purchase"])

    add(page, site.url, "cola")
    page.goto(site.url + "cart/")
    expect(page.locator('[name="note"]')).to_have_value("")
    expect(page.locator('[name="directions"]')).to_have_value("Blue door")


def test_the_button_names_the_one_app_that_an_order_goes_by(site, page):
    add(page, site.configure(ordering={"send": {"whatsapp": "+1 217 555 0142"}}).build().url, "cola")
    page.goto(site.url + "cart/")
    expect(page.locator(".pay-bar .button")).to_have_text("Send with WhatsApp")
    page.goto(site.configure(timeZone="Europe/Berlin").build().url + "cart/")
    expect(page.locator(".pay-bar")).to_contain_text("Order with obligation to paySend with WhatsApp")


def test_the_cart_bar_never_covers_a_dishs_own_button(shop, page):
    site = shop("sample").build()
    page.set_viewport_size({"width": 390, "height": 664})
    add(page, site.url, "fries")
    page.goto(site.url + "item/burger/")
    for hook in [".cart-bar", 'form[data-item] [type="submit"]']:
        expect(page.locator(hook)).to_be_in_viewport(ratio=1)
    button, bar = (page.locator(hook).bounding_box() for hook in ['form[data-item] [type="submit"]', ".cart-bar"])
    assert button["y"] + button["height"] <= bar["y"]


@pytest.mark.parametrize("look", ["classic", "modern", "bold"])
def test_no_word_is_split_at_twice_the_size_or_on_the_narrowest_phone(shop, page, look):
    site = shop("sample").configure(look=look)
    add(page, site.build().url, "fries")
    for width, size in [(390, "200%"), (320, "100%")]:
        page.set_viewport_size({"width": width, "height": 664})
        for path in ["", "item/burger/", "cart/"]:
            page.goto(site.url + path)
            expect(page.locator("[data-cart-count]").first).to_have_text("1")
            page.evaluate("size => { document.documentElement.style.fontSize = size; }", size)
            assert page.evaluate(SPLIT_WORDS) == [[], 0], (width, path)


def test_a_long_menu_without_photos_is_dense_and_no_tab_is_cut(shop, page):
    names = ["Appetisers", "Noodle soups", "Rice plates", "Vegetables", "Desserts"]
    dishes = "".join(f"## {{0}} {number} — 8\nWith rice and greens\n" for number in range(10))
    site = shop().write("menu/a.md", "".join(f"# {name}\n" + dishes.format(name) for name in names))
    page.goto(site.build().url)
    expect(page.locator("[data-card]").nth(7)).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-tabs] [data-cut]").first).to_have_css("opacity", "0")
    strip = page.locator("[data-tabs]").bounding_box()
    for tab in page.locator("[data-tabs] a:not([data-cut])").all():
        box = tab.bounding_box()
        assert box["x"] + box["width"] <= strip["x"] + strip["width"] + 12
