"""What a customer is told, and what is booked, is what the kitchen agreed to."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from customer import start_changing, submit
from kitchen import Service, act, close_day, expect_progress, expect_state, put_away, quarter_ahead, ticket, wait_on
from playwright.sync_api import expect

HOUR = timedelta(hours=1)


@pytest.fixture
def service(shop, visitor, relay):
    return Service(shop(), visitor, relay)


def raise_the_price(service):
    service.site.replace("menu/menu.md", "2.50", "9.00").build()


def test_a_board_that_slept_books_the_figures_that_were_accepted(service):
    tablet = service.board()
    secret = service.make_up("AAAAAA")
    act(tablet, "AAAAAA", "accept", "ready", "done")
    put_away(tablet)
    wait_on(tablet, lambda: service.keys.answers(service.relay, secret)[-1]["state"] == "done")
    tablet.close()
    raise_the_price(service)

    figures, text = close_day(service.board())
    assert dict(figures["all"])["total"] == "$2.71"
    assert [line["price"] for sale in json.loads(text) for line in sale["lines"]] == [2.5]
    assert service.keys.answers(service.relay, secret)[-1]["agreed"]["due"] == 271
    [pricing] = [pricing for news in service.keys.news(service.relay) for pricing in news.get("pricings", {}).values()]
    assert pricing["figures"]["total"] == 271


@pytest.mark.parametrize(("action", "total"), [("honour", "$2.71"), ("accept", "$9.77")])
def test_after_a_new_menu_the_quote_is_honoured_or_the_new_total_is_shown(service, action, total):
    page = service.customer()
    reference = service.order(page)
    expect_progress(page, "sent")
    raise_the_price(service)
    board = service.board()
    expect(ticket(board, reference)).to_contain_text("Accept for $2.71, as quoted")
    act(board, reference, action)
    expect_progress(page, "accepted")
    expect(ticket(board, reference)).to_contain_text(f"Collect {total}")
    expect(page.locator('[data-sending] [data-slot="due"]')).to_have_text(total)
    assert ("The shop's total is $9.77, not $2.71." in page.inner_text("[data-sending]")) == (action == "accept")
    page.goto(service.url + "orders/")
    expect(page.locator("[data-entry] summary")).to_contain_text(total)
    expect(page.locator("[data-entry] [data-amount]").last).to_have_text(total)
    assert page.locator('[data-entry] summary [data-slot="title"]').bounding_box()["width"] > 100
    expect(ticket(board, reference).locator('[data-action="honour"]')).to_be_hidden()

    act(board, reference, "ready", "done")
    service.site.write("purchases/day.json", close_day(board)[1])
    assert "$" + json.loads(service.site.run("report", "--format", "json").stdout)["due"] == total


def test_a_change_counts_from_the_total_that_was_accepted(service):
    page = service.customer()
    reference = service.order(page, time=quarter_ahead())
    expect_progress(page, "sent")
    raise_the_price(service)
    act(service.board(), reference, "accept")
    expect_progress(page, "accepted")
    start_changing(page, service.url)
    page.locator("[data-line] [data-quantity]").fill("2")
    page.keyboard.press("Tab")
    submit(page)
    expect(page.locator("[data-sending]")).to_contain_text("If you have paid $9.77 already")


def test_the_customer_is_told_of_a_dish_that_has_left_the_bill(service):
    page = service.customer()
    reference = service.order(page, [("burger", 1, "", []), ("fries", 1, "", [])])
    expect_progress(page, "sent")
    service.site.replace("menu/menu.md", "## Fries — 2.50", "").replace("menu/menu.md", "7.99", "11.00").build()
    board = service.board()
    expect_state(board, reference, "new")
    expect(ticket(board, reference).locator('[data-action="honour"]')).to_be_hidden()
    act(board, reference, "accept")
    expect(page.locator("[data-sending]")).to_contain_text("not in your bill: Fries. The shop's total is $11.94")


def test_a_declined_order_for_next_week_outlasts_the_close_and_its_answer_is_repeated(service, relay):
    board = service.board()
    secret = service.make_up("PARTY0", wait=7 * 24 * 60)
    service.make_up("AAAAAA")
    act(board, "PARTY0", "accept", "decline", "decline")
    act(board, "AAAAAA", "accept", "ready", "done")
    close_day(board)
    expect(ticket(board, "AAAAAA")).to_have_count(0)
    wait_on(board, lambda: "closedAt" in json.dumps(service.keys.news(relay)[-1]))
    relay.forget()
    board.reload()
    expect_state(board, "PARTY0", "declined")
    expect(ticket(board, "PARTY0").locator("[data-call]")).to_be_visible()
    wait_on(board, lambda: service.keys.answers(relay, secret))
    assert service.keys.answers(relay, secret)[-1]["state"] == "declined"


def test_a_page_that_has_lost_touch_says_that_its_answer_may_be_old(service, relay):
    board, page = service.board(), service.customer()
    act(board, service.order(page), "accept")
    expect_progress(page, "accepted")
    expect(page.locator("[data-sending]")).not_to_contain_text("may have changed")
    relay.stop()
    expect(page.locator("[data-sending]")).to_contain_text("may have changed")
    relay.start()
    expect(page.locator("[data-sending]")).not_to_contain_text("may have changed", timeout=60_000)


def test_wrong_clocks_go_by_the_relays(service):
    board, page = service.board(clock_error=HOUR), service.customer(clock_error=-HOUR)
    service.fill_cart(page, [("fries", 1, "", [])])

    def offered():
        return datetime.fromisoformat(page.input_value('[name="time"]') + "Z")

    wait_on(page, lambda: offered() > datetime.now(UTC))
    service.make_up("AAAAAA", wait=25)
    wait = ticket(board, "AAAAAA").locator('[data-slot="wait"]')
    wait_on(board, lambda: wait.inner_text() in ["in 24 min", "in 25 min"])
    act(board, "AAAAAA", "later")
    ticket(board, "AAAAAA").locator('[data-delay="10"]').click()
    wait_on(board, lambda: wait.inner_text() in ["in 34 min", "in 35 min"])

    reference = service.order(page)
    expect_progress(page, "received")
    expect(ticket(board, reference)).not_to_have_attribute("data-overdue", "")
    expect(ticket(board, reference).locator('[data-slot="remarks"]')).to_be_empty()


def test_minutes_are_real_on_the_night_that_the_clocks_change(shop, visitor):
    service = Service(shop(), visitor, timeZone="Europe/Berlin")
    # It is 1:50 in Berlin, and ten minutes later it will be 3:00.
    board = visitor(width=1280, now="2026-03-29T00:50:00+00:00")
    board.goto(service.url + "kitchen/")
    board.fill("[data-paste] input", service.link("AAAAAA", placed="2026-03-29T01:50", wait=85))
    board.keyboard.press("Enter")
    expect(ticket(board, "AAAAAA").locator('[data-slot="wait"]')).to_have_text("in 25 min")


def test_a_pause_and_sold_out_dishes_stay_while_the_relay_refuses(service, relay):
    board = service.board()
    board.click("[data-stock-panel] summary")
    board.uncheck('[data-stock="fries"]')
    wait_on(board, lambda: service.keys.verified(relay, "notices"))
    page = service.customer()
    expect(page.locator('[data-card="fries"]')).to_contain_text("Sold out")
    page.route(relay.url + "/**", lambda route: route.fulfill(status=429, headers={"Access-Control-Allow-Origin": "*"}))
    with page.expect_response(lambda response: response.status == 429):
        page.reload()
    expect(page.locator('[data-card="fries"]')).to_contain_text("Sold out")
