"""How little it takes to order, and to find a dish."""

import pytest
from customer import add, check_out, fill_details, swipe
from playwright.sync_api import expect
from websites import long_menu, whole_site

CHAT = {"send": {"whatsapp": "+1 555 010 0199"}, "pay": {"name": "PayPal", "link": "https://pay.example/{amount}"}}
COUNT_TAPS = "addEventListener('pointerdown', () => sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1, true)"
STAY_ON_PAGE = "addEventListener('click', (event) => event.target.closest('[data-channel]') && event.preventDefault())"


@pytest.fixture
def phone(visitor):
    page = visitor(now="2026-03-13T17:00:00+00:00")
    page.set_viewport_size({"width": 390, "height": 664})
    page.add_init_script(STAY_ON_PAGE)
    return page


def is_uncovered(element):
    return element.evaluate("""element => {
        const box = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
    }""")


def test_two_dishes_go_by_chat_in_eight_taps_from_the_front_page(shop, phone):
    site = whole_site(shop("sample")).configure(ordering=CHAT).build()
    phone.add_init_script(COUNT_TAPS)
    phone.goto(site.url)
    phone.get_by_text("Order now").tap()
    phone.wait_for_url("**/menu/**")
    phone.tap('[data-card="fries"] [data-add]')
    phone.tap('[data-card="soda"] [data-add]')
    phone.tap(".cart-bar")
    phone.tap('[name="name"]')
    phone.keyboard.type("Test Customer\n555 0100")
    phone.tap('[data-checkout] [type="submit"]')
    main = phone.locator("[data-main]")
    assert main.get_attribute("href").startswith("https://wa.me/15550100199?text=")
    main.tap()
    expect(main).to_have_text("Yes, the shop has it")
    main.tap()
    expect(phone.locator("[data-done]")).to_be_visible()
    assert phone.evaluate("sessionStorage.taps") == "8"


@pytest.mark.parametrize("look", ["classic", "modern", "bold"])
@pytest.mark.parametrize("is_whole_site", [False, True])
def test_the_first_screen_says_how_to_order_and_shows_a_whole_dish(shop, phone, look, is_whole_site):
    site = whole_site(shop("sample")) if is_whole_site else shop("sample")
    phone.goto(site.configure(look=look).build().url + "menu/" * is_whole_site)
    for text in ["Pickup 15 min", "Delivery $3.50, minimum order $15"]:
        expect(phone.get_by_text(text)).to_be_in_viewport(ratio=1)
    expect(phone.locator("[data-card]").first).to_be_in_viewport(ratio=1)
    assert is_uncovered(phone.locator("[data-add]").first)


def test_a_cards_plus_becomes_its_count(shop, phone):
    phone.goto(shop("diner").build().url)
    button = phone.locator('[data-card="fries"] [data-add]')
    for count in "12":
        button.tap()
        expect(button).to_have_text(count)
    phone.reload()
    expect(button).to_have_text("2")
    expect(phone.locator('[data-card="soda"] [data-add]')).to_have_text("")


def test_a_lone_remaining_choice_selects_itself(shop, phone):
    cups = [{"name": "Mug"}, {"name": "Glass", "unless": {"heat": "hot"}}]
    groups = [{"name": "Heat", "choices": [{"name": "Hot"}, {"name": "Iced"}]}, {"name": "Cup", "choices": cups}]
    site = shop().write("menu/a.json", {"name": "Tea", "items": [{"name": "Tea", "price": 3, "options": groups}]})
    phone.goto(site.build().url + "item/tea/")
    expect(phone.locator('[value="mug"]')).not_to_be_checked()
    phone.check('[value="hot"]')
    expect(phone.locator('[value="mug"]')).to_be_checked()


def test_the_amount_to_pay_is_the_largest_figure_and_stays_in_view(shop, phone):
    site = shop("sample").build()
    add(phone, site.url, "fries", quantity=9)
    phone.goto(site.url + "cart/")
    to_pay = phone.locator('[data-slot="to-pay"]')
    expect(to_pay).to_be_in_viewport(ratio=1)
    phone.check('[name="mode"][value="delivery"]')
    phone.locator('[name="tip"]').last.check()
    expect(to_pay).to_have_text(phone.inner_text('[data-amount="due"]'))
    for place in [0, 300]:
        phone.evaluate(f"scrollTo(0, {place})")
        assert is_uncovered(to_pay) and is_uncovered(phone.locator('[data-checkout] [type="submit"]'))
    size = "all => Math.max(...all.map(one => parseFloat(getComputedStyle(one).fontSize)))"
    assert to_pay.evaluate_all(size) > phone.locator("[data-amount]").evaluate_all(size)


def test_payment_the_address_and_a_call_come_once_the_order_has_gone(shop, phone):
    site = shop("sample").configure(ordering=CHAT).build()
    add(phone, site.url, "fries")
    check_out(phone, site.url)
    afterwards = [phone.locator(hook) for hook in ["[data-pay]", "[data-shop-address]", "[data-call]"]]
    expect(phone.locator("[data-main]")).to_have_text("Send with WhatsApp")
    for part in [*afterwards, phone.locator(".outcome .i")]:
        expect(part).to_be_hidden()
    phone.tap("[data-main]")
    phone.tap("[data-went]")
    for part in afterwards:
        expect(part).to_be_visible()
    expect(phone.locator("[data-main]")).to_have_text("Pay with PayPal")
    expect(phone.locator("[data-shop-address]")).to_contain_text("12 Orchard Street")


def test_a_shop_that_only_delivers_has_no_counter(shop, phone):
    site = shop().write("menu/a.md", "## Pie — 4").configure(ordering={"delivery": {}})
    assert "warning" in site.run("check").stderr
    assert site.configure(ordering=CHAT).run("check").stderr.count("warning") == 0
    add(phone, site.build().url, "pie")
    phone.goto(site.url + "cart/")
    fill_details(phone)
    phone.tap('[data-checkout] [type="submit"]')
    expect(phone.locator("[data-main]")).to_be_visible()
    assert "counter" not in phone.inner_text("body")
    phone.goto(site.url + "orders/")
    phone.click("main summary")
    assert "counter" not in phone.inner_text("body")


def test_search_and_every_category_are_one_tap_away_on_a_phone(shop, phone):
    phone.goto(long_menu(shop()).build().url)
    phone.locator('[data-card="dish-150"]').scroll_into_view_if_needed()
    search = phone.locator('[type="search"]')
    expect(search).to_be_in_viewport(ratio=1)
    phone.touchscreen.tap(*(search.bounding_box()[edge] + 20 for edge in "xy"))
    expect(search).to_be_focused()
    search.blur()
    phone.tap("[data-all-tabs]")
    expect(phone.locator("[data-tabs] strong")).to_have_text(["Food", "Drinks", "Sweets"])
    phone.locator("[data-tabs] a").last.tap()
    expect(phone.locator('[data-card="dish-285"]')).to_be_in_viewport()
    expect(phone.locator("[data-all-tabs]")).to_have_attribute("aria-expanded", "false")


def test_a_desktop_has_every_category_in_a_rail(shop, visitor):
    page = visitor(width=1280)
    page.set_viewport_size({"width": 1280, "height": 900})
    page.goto(long_menu(shop()).build().url)
    page.locator('[data-card="dish-150"]').scroll_into_view_if_needed()
    expect(page.locator('[type="search"]')).to_be_in_viewport(ratio=1)
    for tab in page.locator("[data-tabs] a").all():
        expect(tab).to_be_in_viewport(ratio=1)


def test_pulling_down_refreshes_the_menu(shop, phone):
    diner = shop("diner").build()
    phone.goto(diner.url, wait_until="networkidle")
    diner.replace("menu/lunch.md", "7.99", "8.49").build()
    swipe(phone, "main", dy=200)
    expect(phone.locator('[data-card="burger"]')).to_contain_text("$8.49")
