"""Customers and boards, with a real ntfy between them."""

import json
import re
import time
from datetime import UTC, datetime, timedelta

import pytest
from axe_playwright_python.sync_playwright import Axe
from customer import add, choice, fill_details, start_changing, submit
from kitchen import Service, act, expect_progress, expect_state, put_away, quarter_ahead, states, ticket, wait_on
from playwright.sync_api import expect
from relay_format import Keys, decoded, new_secret, slug_for


@pytest.fixture
def service(shop, visitor, relay):
    return Service(shop(), visitor, relay)


def expect_status(page, status):
    expect(page.locator("[data-sending]")).to_have_attribute("data-sending", status)


def settings_on(service):
    notices = service.keys.verified(service.relay, "notices")
    return notices and {name for name, (value, _) in notices[-1]["settings"].items() if value}


def test_from_no_key_to_an_order_that_is_ready(service, visitor, relay):
    service.site.configure(ordering={"kitchen": {"relay": relay.url}}).build()
    page = service.customer()
    page.on("request", lambda request: request.url.startswith(relay.url) and pytest.fail("the relay was asked"))
    service.order(page)
    expect_status(page, "ready")

    board = visitor(width=1280, now=None)
    board.goto(service.url + "kitchen/")
    board.click("[data-kitchen-setup]")
    expect(board.locator("[data-kitchen-key]")).not_to_be_empty()
    keys = Keys(board.input_value("[data-pairing-link]"))
    assert board.inner_text("[data-kitchen-key]") == keys.key
    service.site.configure(url="https://shop.example", ordering={"kitchen": {"relay": relay.url, "key": keys.key}})
    assert service.site.run("generate", "--strict").returncode == 0
    board.reload()

    page = service.customer()
    reference = service.order(page, [("burger", 2, "Private note", [["extras", ["egg"]]])])
    expect_progress(page, "received")
    expect(page.locator("[data-cart-count]")).to_be_empty()
    act(board, reference, "later")
    ticket(board, reference).locator('[data-delay="30"]').click()
    expect_progress(page, "accepted")
    page.reload()
    expect(page.locator("[data-sending]")).to_contain_text(
        "The new time is " + ticket(board, reference).locator('[data-slot="time"]').inner_text()
    )
    act(board, reference, "ready")
    expect_progress(page, "ready")
    page.goto(service.url + "orders/")
    act(board, reference, "done")
    put_away(board)
    expect(page.locator("[data-order-state]")).to_have_attribute("data-order-state", "done")

    [order] = keys.orders(relay)
    contents = json.loads(decoded(order["link"].split(".")[1]))
    assert contents[0][:2] == [reference, slug_for(order["secret"])] and contents[3][2] == "Private note"
    assert [answer["state"] for answer in keys.answers(relay, order["secret"])] == ["new", "accepted", "ready", "done"]
    assert keys.news(relay)[-1]["marks"][0]["verdicts"][0]["state"] == "done"
    seen = "".join(message for subject in ["orders", "bulletins"] for message in relay.messages(keys.topic(subject)))
    assert not re.search(f"{reference}|Test Customer|burger|{order['link'][2:30]}", seen)


def test_with_no_answer_the_customer_falls_back_and_nothing_is_cooked_twice(service):
    page = service.customer()
    reference = service.order(page)
    expect_progress(page, "sent")
    page.reload()
    expect(page.locator("[data-sending]")).to_contain_text("No answer from the shop", timeout=60_000)
    expect(page.locator('[data-channel="whatsapp"]')).to_be_visible()
    expect(page.locator("[data-call]")).to_have_attribute("href", "tel:5550199")
    expect(page.locator("[data-cart-count]")).to_have_text("1")
    page.click("[data-copy]")
    wait_on(page, lambda: len(service.keys.orders(service.relay)) == 2)

    board = service.board()
    expect(ticket(board, reference)).to_contain_text(re.compile("min late.*Cook it only once"))
    board.fill("[data-paste] input", page.input_value("[data-message]"))
    board.keyboard.press("Enter")
    expect(board.locator("[data-toast]")).to_contain_text("already")
    assert states(board) == [(reference, "new")]
    expect_progress(page, "received")


def test_a_new_order_withdraws_one_that_got_no_answer(service):
    page = service.customer()
    first = service.order(page, time=quarter_ahead())
    expect_progress(page, "sent")
    service.fill_cart(page, [("fries", 2, "", [])])
    page.click("[data-new-order]")
    submit(page)
    wait_on(page, lambda: len(service.keys.orders(service.relay)) == 3)
    board = service.board()
    expect_state(board, first, "declined")
    expect(board.locator('[data-state="new"]')).to_contain_text("2 × Fries")


def test_with_the_relay_down_the_menu_works_and_the_board_says_so(service):
    board = service.board()
    service.relay.stop()
    expect(board.get_by_role("alert")).to_contain_text("No connection")
    page = service.customer()
    page.click('[data-card="fries"] [data-add]')
    page.goto(service.url + "cart/")
    fill_details(page)
    submit(page)
    expect_status(page, "failed")
    expect_progress(page, "")
    expect(page.locator('[data-channel="whatsapp"]')).to_be_visible()
    service.relay.start()
    page.click("[data-retry]")
    expect_progress(page, "received")
    expect(board.locator("[data-notices]")).not_to_contain_text("No connection")


def test_a_change_reaches_the_board_and_a_refusal_the_customer(service):
    board, page = service.board(), service.customer()
    reference = service.order(page, time=quarter_ahead())
    act(board, reference, "accept")
    expect_progress(page, "accepted")
    start_changing(page, service.url)
    page.locator("[data-line] [data-quantity]").fill("3")
    page.keyboard.press("Tab")
    submit(page)
    expect_progress(page, "received")
    expect(ticket(board, reference)).to_contain_text("+ 3 × Fries")
    act(board, reference, "decline", "keep")
    expect(page.locator("[data-sending]")).to_contain_text("Your earlier order stands")
    expect(page.locator('[data-sending] [data-slot="due"]')).to_have_text("$2.71")
    history = page.context.new_page()
    history.goto(service.url + "orders/")
    expect(history.locator("[data-entry] summary")).to_contain_text("$2.71")
    expect(history.locator("[data-entry]")).to_contain_text("A later change was refused")
    history.close()
    act(board, reference, "decline")
    ticket(board, reference).get_by_text("Too busy").click()
    expect_progress(page, "declined")
    expect(page.locator("[data-sending]")).to_contain_text("Too busy")
    expect(page.locator("[data-pay]")).to_be_hidden()


def test_an_order_that_ends_while_it_is_being_changed_is_not_sent_again(service):
    board, page = service.board(), service.customer()
    reference = service.order(page, time=quarter_ahead())
    expect_progress(page, "received")
    start_changing(page, service.url)
    act(board, reference, "accept", "ready", "done")
    put_away(board)
    wait_on(page, lambda: '"state":"done"' in page.evaluate("Object.values(localStorage).join()"))
    submit(page)
    expect(page.locator("[data-toast]")).to_contain_text("can't be changed any more")
    assert len(service.keys.orders(service.relay)) == 1


def test_staff_change_the_menu_with_no_rebuild(service):
    board, other, page = service.board(), service.board(), service.customer()
    service.fill_cart(page, [("fries", 1, "", []), ("burger", 1, "", [])])
    fill_details(page)
    earliest = datetime.fromisoformat(page.input_value('[name="time"]'))
    board.click("[data-stock-panel] summary")
    board.uncheck('[data-stock="fries"]')
    board.get_by_label("Extras: Bacon").uncheck()
    board.select_option("[data-wait]", "60")
    expect(other.locator('[data-slot="standing"]')).to_have_text(re.compile("60 min.*Fries, Extras: Bacon"))
    expect(other.locator('[data-stock="fries"]')).not_to_be_checked()

    submit(page)
    expect(page.locator("[data-toast]")).to_contain_text("Check your order")
    expect(page.locator("[data-line]").first).to_contain_text("Sold out")
    assert datetime.fromisoformat(page.input_value('[name="time"]')) >= earliest + timedelta(minutes=60)
    assert service.keys.orders(service.relay) == []
    page.goto(service.url)
    expect(page.locator('[data-card="fries"] [data-add]')).to_be_hidden()
    expect(page.locator('[data-card="fries"]')).to_contain_text("Sold out")
    expect(page.locator('[data-slot="kitchen-notice"]')).to_contain_text("60 minutes")
    page.goto(service.url + "item/burger/")
    expect(choice(page, "extras", "bacon")).to_be_disabled()

    board.check("[data-pause]")
    wait_on(board, lambda: "pause" in settings_on(service))
    page.goto(service.url + "cart/")
    expect(page.locator('[data-problem="order"]')).to_contain_text("not taking orders")
    other.click("[data-stock-panel] summary")
    other.uncheck("[data-pause]")
    expect(board.locator("[data-pause]")).not_to_be_checked()
    submit(page)
    expect_progress(page, "received")


def test_replayed_forged_and_expired_notices_change_no_menu(service):
    keys, relay, now = service.keys, service.relay, int(time.time() * 1000)
    later = now + 3_600_000
    sold_out = keys.signed("notices", {"until": later, "settings": {"dish/fries": [1, now], "wait": [15, now]}})
    for message in [
        sold_out,
        keys.signed("notices", {"until": later, "settings": {"dish/fries": [0, now + 1]}}),
        sold_out,
        keys.signed("notices", {"until": now - 1, "settings": {"dish/cola": [1, now]}}),
        keys.signed("bulletins", {"until": later, "settings": {"dish/cola": [1, now]}}),
        Keys().signed("", {"until": later, "settings": {"dish/burger": [1, now]}}, keys.topic("notices")),
        "1.junk",
    ]:
        relay.publish(keys.topic("notices"), message)
    page = service.customer()
    expect(page.locator('[data-slot="kitchen-notice"]')).to_contain_text("15 minutes")
    expect(page.locator("[data-add]:visible")).to_have_count(3)


def test_a_notice_expires_before_the_relay_forgets_it_and_is_repeated_if_it_does(service):
    board = service.board()
    board.click("[data-stock-panel] summary")
    board.check("[data-pause]")
    wait_on(board, lambda: settings_on(service))
    [notice] = service.keys.verified(service.relay, "notices")
    assert datetime.fromtimestamp(notice["until"] / 1000, UTC) < datetime.now(UTC) + timedelta(hours=11, minutes=1)
    service.relay.stop()
    for file in service.relay.cache.parent.glob("ntfy.db*"):
        file.unlink()
    service.relay.start()
    wait_on(board, lambda: settings_on(service) == {"pause"})


def test_junk_replays_and_forgeries_change_no_board(service):
    board, keys, relay = service.board(), service.keys, service.relay
    secret = service.make_up("AAAAAA")
    act(board, "AAAAAA", "accept")
    wait_on(board, lambda: [answer for answer in keys.answers(relay, secret) if answer["state"] == "accepted"])
    act(board, "AAAAAA", "undo")

    for subject in ["orders", "bulletins"]:
        for message in relay.messages(keys.topic(subject)):
            for copy in [message, message[:-9], message[:99] + message[100:]]:
                relay.publish(keys.topic(subject), copy)
        for junk in ["1.", "2.AAAA", "{}", "1.é"]:
            relay.publish(keys.topic(subject), junk)
    # Someone who has seen the order's link knows its reference and slug, but not its secret.
    service.make_up("AAAAAA", change=1, slug=slug_for(secret), lines=[["burger", 9, ""]])
    service.make_up("AAAAAA", change=1, lines=[["burger", 9, ""]])
    service.make_up("AAAAAA", slug=slug_for(secret), sealed={"isWithdrawn": True})
    service.make_up("OLDOLD", sealed={"sent": int(time.time() - 2 * 86400) * 1000})
    relay.publish(keys.topic("orders"), keys.sealed_order(None, new_secret()))
    service.make_up("ZZZZZZ")
    expect_state(board, "ZZZZZZ", "new")
    assert states(board) == [("AAAAAA", "new"), ("ZZZZZZ", "new")]
    expect(ticket(board, "AAAAAA")).to_contain_text("1 × Fries")


def test_a_later_board_gets_links_first_prices_and_what_the_relay_forgot(service):
    first = service.board()
    service.make_up("AAAAAA")
    act(first, "AAAAAA", "accept")
    service.relay.stop()
    for file in service.relay.cache.parent.glob("ntfy.db*"):
        file.unlink()
    service.relay.start()
    service.make_up("BBBBBB")
    first.fill("[data-paste] input", service.link("CCCCCC"))
    first.keyboard.press("Enter")
    expect(first.locator("[data-ticket]")).to_have_count(3)
    service.site.replace("menu/menu.md", "2.50", "9.00").build()

    second = service.board(width=390)
    expect_state(second, "AAAAAA", "accepted")
    expect(second.locator('[data-slot="collect"]')).to_have_text(["Collect $2.71"] * 3)
    act(second, "CCCCCC", "accept")
    expect_state(first, "CCCCCC", "accepted")


def test_two_tabs_on_one_device_stay_in_step(service):
    board = service.board()
    tab = board.context.new_page()
    tab.goto(service.url + "kitchen/")
    service.make_up("AAAAAA")
    service.make_up("BBBBBB")
    act(board, "AAAAAA", "accept")
    act(tab, "BBBBBB", "accept", "ready")
    for page in [board, tab]:
        expect_state(page, "AAAAAA", "accepted")
        expect_state(page, "BBBBBB", "ready")


def test_a_flood_leaves_the_staff_their_messages(service):
    keys, relay = service.keys, service.relay
    # ntfy's own limits on requests, and a day's messages cut from 250 to 32.
    relay.start(["--visitor-message-daily-limit", "32"])
    board = service.board()
    board.click("[data-stock-panel] summary")
    board.check("[data-pause]")
    secret = service.make_up("REAL00")
    for number in range(260):
        service.make_up(f"FAKE{number:03}", source=f"127.0.2.{number // 10 + 1}")
        # Slowly at first, so that each could have had a receipt of its own.
        board.wait_for_timeout(350 if number < 35 else 0)
    expect(board.get_by_role("alert")).to_contain_text("The board is full")

    act(board, "REAL00", "accept")
    board.on("dialog", lambda dialog: dialog.accept())
    board.click("[data-decline-all]")
    board.uncheck("[data-pause]")
    wait_on(board, lambda: settings_on(service) == set() and keys.answers(relay, secret)[-1]["state"] == "accepted")
    expect(board.locator("[data-notices]")).not_to_contain_text("Customers")


def test_the_daily_ceiling_is_said(service):
    service.relay.start(["--visitor-message-daily-limit", "1"])
    board = service.board()
    wait_on(board, lambda: service.keys.news(service.relay))
    service.make_up("AAAAAA")
    act(board, "AAAAAA", "accept")
    expect(board.get_by_role("alert")).to_contain_text("daily limit")


def test_keys_are_replaced_with_no_open_order_lost(service):
    board, leaver, early = service.board(), service.board(), service.customer()
    before = service.order(early)
    expect_progress(early, "received")
    expect_state(leaver, before, "new")
    board.on("dialog", lambda dialog: dialog.accept())
    board.click("[data-devices] summary")
    board.click("[data-replace-keys]")
    expect(board.locator("[data-kitchen-key]")).not_to_be_empty()
    link = board.input_value("[data-pairing-link]")
    service.site.configure(ordering={"kitchen": {"relay": service.relay.url, "key": Keys(link).key}}).build()

    page = service.customer()
    after = service.order(page)
    expect_progress(page, "received")
    act(leaver, before, "decline", "decline")
    wait_on(leaver, lambda: service.keys.news(service.relay)[-1]["marks"][0]["verdicts"][0]["state"] == "declined")
    on_its_way = service.make_up("ONWAY0")
    expect_state(board, "ONWAY0", "new")
    expect_state(board, before, "new")
    expect(leaver.get_by_role("alert")).to_contain_text("No orders reach this device")
    expect(ticket(leaver, after)).to_have_count(0)

    fresh = service.visitor(now=None)
    fresh.goto(link)
    expect(fresh.locator("[data-ticket]")).to_have_count(3)
    assert "pair" not in fresh.url
    act(fresh, before, "accept", "ready")
    expect_state(board, before, "ready")
    early.reload()
    expect_progress(early, "ready")
    wait_on(board, lambda: service.keys.answers(service.relay, on_its_way))


def test_a_receiver_still_gets_its_copy(service, receiver):
    service.site.configure(ordering={"send": {"post": receiver.url}}).build()
    page = service.customer()
    add(page, service.url, "fries")
    reference = service.order(page)
    expect_progress(page, "sent")
    wait_on(page, lambda: receiver.orders)
    assert receiver.orders[0]["reference"] == reference
    expect_status(page, "relayed")


@pytest.mark.parametrize(("look", "scheme", "width"), [("classic", "light", 320), ("bold", "dark", 1100)])
def test_axe_finds_nothing_and_nothing_overflows(service, look, scheme, width):
    service.site.configure(look=look).build()
    board, page = service.board(width=width), service.customer()
    reference = service.order(page, [("burger", 2, "No onions", [])])
    for other in ["AAAAAA", "BBBBBB", "CCCCCC"]:
        service.make_up(other, quoted=1)
    act(board, "AAAAAA", "accept", "ready", "done")
    act(board, "BBBBBB", "accept", "later")
    act(board, "CCCCCC", "decline")
    act(board, reference, "accept", "ready")
    for summary in board.locator("summary").all():
        # The closed form for entering an order has one too.
        if summary.is_visible():
            summary.click()
    board.uncheck('[data-stock="fries"]')
    expect_progress(page, "ready")
    for shown in [board, page]:
        shown.emulate_media(color_scheme=scheme)
        results = Axe().run(shown)
        assert results.violations_count == 0, results.generate_report()
        assert shown.evaluate("document.documentElement.scrollWidth <= innerWidth")
