"""Staff enter, change and refund orders, and send deliveries off."""

import json
from urllib.parse import unquote

from kitchen import MENU, Service, act, close_day, enter_order, expect_progress, expect_state, ticket, wait_on
from playwright.sync_api import expect
from relay_format import Keys
from releases import SECRET_LINK, unpack_frozen_site

ENTRY = "[data-order-entry]"


def save(board):
    board.click(f'{ENTRY} [type="submit"]')


def test_two_dishes_take_four_taps_with_no_relay_and_no_network(shop, visitor):
    service = Service(shop(), visitor, menu=MENU.replace("## Fries — 2.50", "## Fries — 2.50\n- number: 37"))
    board = service.board(width=390, service_workers="allow")
    wait_on(board, lambda: board.evaluate("caches.match(new URL('../prices/kitchen.js', location)).then(Boolean)"))
    board.wait_for_load_state("networkidle")
    board.context.set_offline(True)
    board.reload()

    for target in [
        "[data-new-order]",
        '[data-dish="burger"]',
        '[data-dish="cola"] >> text=Large',
        f'{ENTRY} [type="submit"]',
    ]:
        board.tap(target)
    expect(board.locator('[data-state="accepted"]')).to_contain_text("Size: Large")
    expect(board.locator('[data-state="accepted"]')).to_contain_text("Collect $12.18")

    board.click("[data-new-order]")
    board.fill("[data-dish-search]", "37")
    board.press("[data-dish-search]", "Enter")
    board.fill("[data-dish-search]", "BURG")
    expect(board.locator("[data-dish]")).to_have_count(1)
    board.click("[data-dish]")
    board.click('[data-entry-line="burger"] [data-edit-line]')
    board.check('[data-sheet] [value="bacon"]')
    board.fill("[data-sheet] [data-note]", "<b>No onions</b>")
    board.click('[data-sheet] [type="submit"]')
    board.fill(f'{ENTRY} [name="name"]', "A caller")
    board.check(f'{ENTRY} [value="table"]')
    save(board)
    expect(board.locator(f"{ENTRY} .problem")).to_have_text("Which table is it for?")
    board.check(f'{ENTRY} [value="pickup"]')
    save(board)
    second = board.locator("[data-ticket]", has_text="A caller")
    for text in ["1 × #37 Fries", "Extras: Bacon", "<b>No onions</b>", "Collect $12.74"]:
        expect(second).to_contain_text(text)
    board.click("[data-new-order]")
    expect(board.locator(f'{ENTRY} [name="name"]')).to_have_value("")
    expect(board.locator("[data-entry-line]")).to_have_count(0)


def test_an_order_that_staff_start_before_midnight_can_be_accepted_after_it(shop, visitor):
    board = Service(shop(), visitor).board()
    board.clock.set_fixed_time("2026-03-13T23:59Z")
    board.click("[data-new-order]")
    board.click('[data-dish="fries"]')
    board.clock.set_fixed_time("2026-03-14T00:01Z")
    board.click('[data-order-entry] [type="submit"]')
    expect(board.locator('[data-state="accepted"] [data-slot="time"]')).to_have_text("12:01 AM")


def test_the_customer_the_close_and_the_report_follow_a_change_and_a_refund(shop, visitor, relay):
    service = Service(shop(), visitor, relay)
    board, other, page = service.board(), service.board(), service.customer()
    board.click("[data-new-order]")
    reference = service.order(page, [("burger", 2, "", []), ("fries", 1, "", [])], mode="delivery", tip=10_000_000)
    # The board rings while staff are entering an order.
    expect(board.locator("[data-board]")).to_have_attribute("data-ringing", "")
    act(board, reference, "accept")
    expect_progress(page, "accepted")

    act(board, reference, "amend")
    board.click('[data-entry-line="fries"] [data-line-step="-1"]')
    board.click('[data-dish="cola"] >> text=Small')
    board.click("[data-entry-discount] summary")
    board.fill('[name="discount"]', "1,000")
    save(board)
    expect(board.locator(f"{ENTRY} .problem")).to_contain_text("Type the discount like 2.00")
    board.fill('[name="discount"]', "10%")
    save(board)
    expect(board.locator(f"{ENTRY} .problem")).to_have_text("Give a reason for the discount.")
    board.fill('[name="discount-reason"]', "No fries")
    save(board)
    due = board.inner_text(f'[data-ticket="{reference}"] [data-slot="collect"]').removeprefix("Collect ")
    expect(ticket(other, reference)).to_contain_text(f"Collect {due}")
    expect(ticket(other, reference).locator('[data-slot="ticket-lines"]')).not_to_contain_text("Fries")
    expect(ticket(other, reference).locator('[data-slot="changes"]')).to_contain_text("− 1 × Fries")
    expect(page.locator('[data-sending] [data-slot="due"]')).to_have_text(due)
    expect(page.locator('[data-slot="new-bill"]')).to_contain_text("Discount: No fries-$1.79")

    message = unquote(ticket(other, reference).locator("[data-driver]").get_attribute("href"))
    assert "1 Test Road, Testville, 12345" in message and f"Collect {due}" in message
    assert service.url not in message and "#" not in message
    assert "1%20Test%20Road" in ticket(other, reference).locator("[data-map]").get_attribute("href")
    act(other, reference, "ready", "send-off")
    expect(page.locator("[data-sending] h1")).to_have_text("Your order is on its way")

    act(other, reference, "done", "refund")
    other.fill('[name="refund"]', "99")
    other.press('[name="refund"]', "Enter")
    expect(other.locator("[data-toast]")).to_contain_text("at most")
    other.fill('[name="refund"]', "5")
    other.press('[name="refund"]', "Enter")
    expect(ticket(board, reference)).to_contain_text("Refunded $5.00")
    left = f"{(round(100 * float(due[1:])) - 500) / 100:.2f}"
    page.goto(service.url + "orders/")
    expect(page.locator("[data-entry] summary")).to_contain_text("The shop has refunded $5.00.")
    expect(page.locator('[data-entry] [data-slot="due"]')).to_have_text(f"${left}")

    figures, text = close_day(board)
    service.site.write("purchases/day.json", text).build()
    report = json.loads(service.site.run("report", "--format", "json").stdout)
    assert dict(figures["all"]) == {
        "orders": "1",
        "total": "$" + report["total"],
        "tip": "$" + report["tip"],
        "due": "$" + left,
    }
    assert report["due"] == left


def test_a_board_of_the_last_release_gets_a_phone_order_and_its_change(shop, visitor, relay, host, tmp_path):
    service = Service(shop(), visitor, relay, keys=Keys(SECRET_LINK))
    unpack_frozen_site(tmp_path / "released", relay.url)
    board, released = service.board(), visitor(width=1280, now=None)
    released.goto(host.url + "released/kitchen/" + SECRET_LINK)
    reference = enter_order(board, "burger", "fries")
    expect(ticket(released, reference)).to_contain_text("1 × Burger")
    act(board, reference, "amend")
    board.click('[data-entry-line="burger"] [data-line-step="-1"]')
    save(board)
    expect(ticket(released, reference)).not_to_contain_text("Burger")
    act(released, reference, "ready")
    act(released, reference, "done")
    expect_state(board, reference, "done")
    assert dict(close_day(released)[0]["all"])["due"] == "$2.71"
