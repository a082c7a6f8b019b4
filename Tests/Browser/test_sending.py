import json
import re
from urllib.parse import unquote

import pytest
from customer import ORDERS, add, amount, check_out, fill_details, submit
from kitchen import wait_on
from playwright.sync_api import expect
from servers import Receiver
from shops import SHOPS

SENT = re.compile(r"\bsent\b", re.IGNORECASE)


def expect_status(page, status):
    expect(page.locator("[data-sending]")).to_have_attribute("data-sending", status)


@pytest.fixture
def diner(shop, page, receiver):
    diner = shop("diner").configure(ordering={"send": {"post": receiver.url + "hook"}}).build()
    add(page, diner.url, "burger")
    return diner


@pytest.mark.parametrize("name", SHOPS)
def test_an_order_goes_to_the_shop_and_back_into_the_content(shop, visitor, receiver, name):
    item, choices, quantity, total = ORDERS[name]
    site = shop(name).configure(ordering={"send": {"post": receiver.url}}).build()
    page = visitor()
    add(page, site.url, item, choices, quantity, note="Private note")
    check_out(page, site.url)
    expect_status(page, "sent")
    expect(page.locator("[data-cart-count]")).to_be_empty()
    [order] = receiver.orders
    assert order["name"] == "Test Customer"
    assert all(part in order["text"] for part in [order["reference"], order["link"], total, "Private note"])

    kitchen = visitor(width=1000)
    kitchen.goto(order["link"])
    expect(amount(kitchen, "total")).to_have_text(total)
    expect(kitchen.locator("[data-verified]")).to_be_visible()
    with kitchen.expect_download() as download:
        kitchen.click("[data-download]")
    text = download.value.path().read_text()
    assert json.loads(text) == order["purchase"]
    assert not re.search("Test|555 0100|Private", text)

    # The receipt stays true when the shop's taxes change.
    site.write("purchases/new.json", text).configure(pricing={"rounding": "up"}).build()
    kitchen.goto(f"{site.url}receipts/{order['purchase']['slug']}/")
    expect(amount(kitchen, "total")).to_have_text(total)


def test_two_taxes_agree_in_cart_message_and_receipt(shop, page, receiver):
    taxes = [{"id": "gst", "name": "GST", "rate": 5}, {"id": "qst", "name": "QST", "rate": 9.975}]
    ordering = {"send": {"post": receiver.url, "postAsJSON": True}, "delivery": {"fee": 1.99}, "tips": [15]}
    site = shop().configure(taxes=taxes, ordering=ordering).write("menu/a.md", "## Dish — 22.99").build()
    add(page, site.url, "dish")
    page.goto(site.url + "cart/")
    page.check('[name="tip"] >> nth=1')
    expect(amount(page, "due")).to_have_text("$32.47")
    fill_details(page)
    page.keyboard.press("Enter")
    expect_status(page, "sent")
    assert "To pay: $32.47" in receiver.orders[0]["text"] and receiver.types == ["application/json"]
    site.write("purchases/a.json", receiver.orders[0]["purchase"])
    assert json.loads(site.run("receipt", "content/purchases/a.json", "--format", "json").stdout)["due"] == "32.47"


def test_a_double_tap_sends_once_and_unticked_lines_stay(diner, page, receiver):
    add(page, diner.url, "fries")
    page.goto(diner.url + "cart/")
    page.uncheck("[data-tick] >> nth=1")
    fill_details(page)
    page.locator("[data-checkout]").evaluate("form => { form.requestSubmit(); form.requestSubmit(); }")
    expect_status(page, "sent")
    assert [len(order["purchase"]["lines"]) for order in receiver.orders] == [1]
    page.reload()
    expect(page.locator("[data-line]")).to_contain_text(["Fries"])


def test_an_unreadable_reply_is_unconfirmed(diner, page, receiver):
    receiver.allows_cors = False
    check_out(page, diner.url)
    expect_status(page, "unconfirmed")
    assert len(receiver.orders) == 1 and not SENT.search(page.inner_text("main"))


def test_a_refused_preflight_is_not_called_probably_arrived(diner, page, receiver):
    receiver.allows_cors = False
    diner.configure(ordering={"send": {"post": receiver.url, "postAsJSON": True}}).build()
    check_out(page, diner.url)
    expect_status(page, "late")
    assert receiver.orders == [] and "probably" not in page.inner_text("main")


def test_a_receiver_may_answer_from_another_host(diner, page, receiver):
    other = Receiver()
    receiver.redirects_to = other.url + "echo"
    check_out(page, diner.url)
    expect_status(page, "sent")
    other.stop()
    assert len(receiver.orders) == 1


def test_an_order_that_another_tab_has_changed_cannot_be_sent_again(diner, page, receiver):
    receiver.status = 500
    check_out(page, diner.url)
    expect_status(page, "failed")
    receiver.status = 200
    other = page.context.new_page()
    add(other, diner.url, "fries")
    check_out(other, diner.url)
    expect_status(other, "sent")
    page.click("[data-retry]")
    expect_status(page, "sent")
    assert [order["change"] for order in receiver.orders] == [0, 1]


def test_with_storage_blocked_no_details_are_left_for_the_next_site(diner, visitor, receiver):
    page = visitor()
    page.add_init_script(
        "for (const name of ['localStorage', 'sessionStorage'])"
        " Object.defineProperty(window, name, { get() { throw new Error('blocked'); } })"
    )
    add(page, diner.url, "burger")
    page.goto(diner.url + "cart/")
    fill_details(page)
    assert "burger" in page.evaluate("window.name")
    page.keyboard.press("Enter")
    expect_status(page, "sent")
    assert not re.search("Test Customer|555 0100", page.evaluate("window.name"))


def test_a_dead_receiver_is_a_failure(diner, page, receiver):
    receiver.stop()
    check_out(page, diner.url)
    expect_status(page, "failed")


@pytest.mark.parametrize("fault", ["failed", "late"])
def test_a_retry_keeps_the_reference(diner, page, receiver, fault):
    receiver.status, receiver.hangs = 500, fault == "late"
    check_out(page, diner.url)
    if receiver.hangs:
        while not receiver.orders:
            page.wait_for_timeout(20)
        page.clock.fast_forward(13_000)
    expect_status(page, fault)
    assert not SENT.search(page.inner_text("main"))
    page.reload()
    expect(page.locator("[data-cart-count]")).to_have_text("1")
    receiver.status, receiver.hangs = 200, False
    page.click("[data-retry]")
    expect_status(page, "sent")
    assert len(receiver.orders) == 2 and receiver.orders[0] == receiver.orders[1]


def test_a_retry_after_the_orders_time_goes_back_to_checkout(diner, page, receiver):
    receiver.status = 500
    check_out(page, diner.url)
    expect_status(page, "failed")
    page.clock.set_fixed_time("2026-03-13T12:00:00+00:00")
    page.click("[data-retry]")
    expect(page.locator("[data-checkout]")).to_be_visible()
    assert len(receiver.orders) == 1


def test_chat_links_are_well_formed_and_claim_nothing(shop, page):
    send = {"whatsapp": "+1 (555) 010-0199", "line": "@diner", "sms": "+1 555 010 0199", "email": "a+b@example.com"}
    pay = {"name": "PayPal", "link": "https://paypal.me/diner/{amount}{currency}?note={reference}"}
    site = shop("diner").configure(ordering={"send": send, "pay": pay}).build()
    add(page, site.url, "burger", note="R&D #1 100%")
    check_out(page, site.url)
    expect(page.locator("[data-message]")).to_have_value(re.compile("Note: R&D #1 100%"))
    message, reference = page.input_value("[data-message]"), page.inner_text('[data-slot="reference"]')
    starts = {
        "whatsapp": "https://wa.me/15550100199?text=",
        "line": "https://line.me/R/oaMessage/%40diner/?",
        "sms": "sms:+15550100199?&body=",
        "email": f"mailto:a%2Bb@example.com?subject=Order%20{reference}&body=",
    }
    for channel, start in starts.items():
        text = page.get_attribute(f'[data-channel="{channel}"]', "href").removeprefix(start)
        assert not set(text) & set("&# \n")
        assert unquote(text) == (message.replace("\n", "\r\n") if channel == "email" else message)
    assert page.get_attribute("[data-pay]", "href") == f"https://paypal.me/diner/8.67USD?note={reference}"

    page.evaluate(
        "addEventListener('click', (event) => event.target.closest('[data-channel]') && event.preventDefault(), true)"
    )
    page.click('[data-channel="whatsapp"]')
    page.reload()
    expect(page.locator("[data-sending] h1")).to_have_text("Did your order go?")
    expect(page.locator("[data-cart-count]")).to_have_text("1")
    page.click("[data-went]")
    expect(page.locator("[data-cart-count]")).to_be_empty()
    assert not SENT.search(page.inner_text("main"))


def test_a_chinese_order_too_long_for_a_link_is_copied_whole(shop, visitor):
    page = visitor(permissions=["clipboard-read", "clipboard-write"])
    url = shop("tea").configure(ordering={"send": {"line": "@tea"}}).build().url
    for n in range(8):
        add(page, url, "ceylon", ORDERS["tea"][1], note=f"{n}" + "請分開裝袋" * 26)
    check_out(page, url)
    expect(page.locator("[data-paste-hint]")).to_be_visible()
    assert len(page.get_attribute('[data-channel="line"]', "href")) < 200
    page.locator('[data-channel="line"]').evaluate(
        "link => link.addEventListener('click', (event) => event.preventDefault())"
    )
    page.click('[data-channel="line"]')
    assert page.evaluate("navigator.clipboard.readText()").count("1 × 錫蘭紅茶") == 8


def test_copy_and_counter_work_with_nothing_configured(shop, visitor):
    page = visitor(permissions=["clipboard-read", "clipboard-write"])
    url = shop("diner").build().url
    add(page, url, "burger")
    check_out(page, url)
    page.click("[data-copy]")
    assert "1 × Burger" in page.evaluate("navigator.clipboard.readText()")
    page.click("[data-ways] [data-order-link]")
    expect(amount(page, "total")).to_have_text("$8.67")


def test_nothing_can_be_sent_before_the_message_is_written(shop, page):
    site = shop().write("menu/a.md", "## Soup — 4").configure(languages=["de"]).build()
    add(page, site.url + "de/", "soup")
    held = []
    # The message is in the shop's own language, whose prices this page has yet to load.
    page.route(site.url + "prices/shop.js*", lambda route: held.append(route))
    page.goto(site.url + "de/cart/", wait_until="domcontentloaded")
    fill_details(page)
    submit(page)
    expect(page.locator("[data-ways]")).to_have_attribute("inert", "")
    wait_on(page, lambda: held)
    for route in held:
        route.continue_()
    page.click("[data-copy]")
    assert "1 × Soup" in page.input_value("[data-message]")
