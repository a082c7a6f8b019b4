"""An order reaches a board, or someone is told that it hasn't."""

import time
from datetime import UTC, datetime, timedelta

import pytest
from customer import fill_details, start_changing, submit
from kitchen import Service, act, expect_progress, expect_state, states, ticket, wait_on
from playwright.sync_api import expect
from relay import BATCHING, UNLIMITED
from scanner import scanned

DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]


@pytest.fixture
def service(shop, visitor, relay):
    return Service(shop(), visitor, relay)


def closed_shop(site, visitor, relay, wait, **options):
    """Gives a shop that next opens after `wait`, and that instant. Its time zone makes it morning now."""
    now = datetime.now(UTC)
    ahead = (8 - now.hour + 11) % 24 - 11
    opening = (now + wait).replace(second=0, microsecond=0)
    local = opening + timedelta(hours=ahead)
    hours = {DAYS[local.weekday()]: f"{local:%H:%M}-20:00"}
    ordering = {"pickup": {"daysAhead": 7}}
    return Service(site, visitor, relay, ordering, timeZone=f"Etc/GMT{-ahead:+}", hours=hours, **options), opening


def test_a_timed_copy_brings_an_order_that_the_relay_has_forgotten(shop, visitor, relay):
    service, opening = closed_shop(shop(), visitor, relay, timedelta(seconds=125), kitchen={"alarm": True})
    page = service.customer()
    service.fill_cart(page, [("fries", 1, "", [])])
    expect(page.locator('[data-slot="closed-shop"]')).to_contain_text("gets your order when the shop opens")
    reference = service.order(page)
    expect(page.locator("[data-sending]")).to_contain_text("Waiting for the shop to open")
    page.close()
    _, copy = relay.events(service.keys.topic("orders"), "&scheduled=1")
    assert -2 <= copy["time"] - opening.timestamp() <= 16
    relay.forget()

    board = service.board()
    expect(ticket(board, reference)).to_have_attribute("data-state", "new", timeout=160_000)
    expect(ticket(board, reference)).not_to_contain_text("min late")
    [order] = service.keys.orders(relay)
    assert order["isCopy"] and order["awaitsOpening"]
    assert relay.messages(service.keys.topic("alarms")) == []


def test_where_no_copy_can_wait_checkout_says_so_and_the_page_sends_again(shop, visitor, relay):
    service, _ = closed_shop(shop(), visitor, relay, timedelta(days=5))
    page = service.customer()
    service.fill_cart(page, [("fries", 1, "", [])])
    expect(page.locator('[data-slot="closed-shop"]')).to_contain_text("Open this page again then, or call")
    reference = service.order(page)
    expect(page.locator("[data-sending]")).to_contain_text("Open this page again then, or call")
    assert len(relay.events(service.keys.topic("orders"), "&scheduled=1")) == 1

    # Half a day passes, and the shop opens.
    page.goto(service.url + "robots.txt")
    page.evaluate("""() => {
        const key = Object.keys(localStorage).find((key) => key.endsWith(":orders"));
        localStorage[key] = JSON.stringify(JSON.parse(localStorage[key]), (name, value) =>
            name === "sent" || name === "heardAt" ? value - 13 * 3600_000 : value);
    }""")
    relay.forget()
    service.site.configure(hours={"mon-sun": "00:00-24:00"}).build()
    board = service.board()
    page.goto(service.url + "orders/")
    expect_state(board, reference, "new")
    expect(page.locator("[data-order-state]")).to_have_attribute("data-order-state", "received")


def test_an_order_that_waits_for_the_opening_can_be_changed(shop, visitor, relay):
    service, _ = closed_shop(shop(), visitor, relay, timedelta(days=1))
    page = service.customer()
    reference = service.order(page)
    expect(page.locator("[data-sending] [data-done]")).to_be_visible()
    start_changing(page, service.url)
    page.locator("[data-line] [data-quantity]").fill("3")
    page.keyboard.press("Tab")
    submit(page)
    board = service.board()
    expect(ticket(board, reference)).to_contain_text("3 × Fries")
    assert states(board) == [(reference, "new")]


def test_orders_just_before_a_connection_are_not_missed(service, relay):
    relay.start([*UNLIMITED, *BATCHING])
    board = service.board()
    references = [letter * 6 for letter in "ABCDEF"]
    for reference in references:
        board.evaluate("dispatchEvent(new Event('offline'))")
        service.make_up(reference)
        board.evaluate("dispatchEvent(new Event('online'))")
        expect_state(board, reference, "new")


def test_the_owners_phone_is_rung_once_and_with_no_details(shop, visitor, relay, tmp_path):
    service = Service(shop(), visitor, relay, kitchen={"alarm": True})
    topic = service.keys.topic("alarms")
    page, requests = service.customer(), []
    page.on("request", lambda request: requests.append(request.url))
    service.order(page)
    wait_on(page, lambda: relay.events(topic))
    [alarm] = relay.events(topic)
    assert (alarm["message"], alarm["priority"]) == ("An order got no answer. Check the board.", 5)
    assert [url for url in requests if topic in url and "firebase" in url] == []
    page.reload()
    expect(page.locator("[data-sending]")).to_contain_text("No answer from the shop")

    board = service.board()
    board.click("[data-devices] summary")
    board.locator("[data-alarm-code]").screenshot(path=tmp_path / "code.png")
    assert scanned(tmp_path / "code.png") == f"ntfy://127.0.0.1:{relay.port}/{topic}?secure=false"
    board.click("[data-test-alarm]")
    expect(board.locator("[data-toast]")).to_contain_text("Sent")
    assert relay.messages(topic) == [alarm["message"], "This is a test of the alarm."]


def test_a_shop_without_the_alarm_posts_none(service, relay):
    page = service.customer(clock_error=timedelta())
    service.order(page)
    expect_progress(page, "sent")
    page.clock.fast_forward("00:30")
    expect(page.locator("[data-sending]")).to_contain_text("No answer from the shop")
    page.wait_for_timeout(500)
    assert relay.events(service.keys.topic("alarms")) == []
    expect(service.board().locator("[data-test-alarm]")).to_have_count(0)


def test_a_tables_second_round_is_a_new_order_although_the_first_got_no_answer(service):
    page = service.customer()
    first = service.order(page, mode="table")
    expect_progress(page, "sent")
    expect(page.locator("[data-cart-count]")).to_be_empty()
    page.goto(service.url)
    page.click('[data-card="fries"] [data-add]')
    page.goto(service.url + "cart/")
    fill_details(page)
    page.check('[name="mode"][value="table"]')
    page.fill('[name="table"]', "7")
    submit(page)
    wait_on(page, lambda: len(service.keys.orders(service.relay)) == 2)
    board = service.board()
    expect(board.locator('[data-ticket][data-state="new"]')).to_have_count(2)
    assert (first, "new") in states(board)


def test_what_the_board_refuses_rings_until_staff_have_seen_it(service):
    board = service.board()
    secret = service.make_up("AAAAAA")
    act(board, "AAAAAA", "accept", "ready", "done")
    expect(board.locator("[data-ringing]")).to_have_count(0)
    service.make_up("AAAAAA", secret, change=1, lines=[["burger", 2, ""]])
    service.make_up("OLDOLD", sealed={"sent": int(time.time() - 2 * 86400) * 1000})
    notices = board.locator("[data-notices]")
    expect(notices).to_contain_text("A change to order AAAAAA came after it was done")
    expect(notices).to_contain_text("555 0100 · 2 × Burger")
    board.reload()
    expect(notices).to_contain_text("Order OLDOLD was refused")
    expect(board.locator("[data-ringing]")).to_have_count(1)
    for _ in range(2):
        notices.locator("[data-dismiss]:visible").first.press("Enter")
    expect(board.locator("[data-ringing]")).to_have_count(0)
    assert "Test Customer · 555 0100" not in board.evaluate("Object.values(localStorage).join()")
