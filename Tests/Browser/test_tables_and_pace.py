"""A table's one bill, guests' calls, portions, full times, and the board's views for the cook."""

from axe_playwright_python.sync_playwright import Axe
from customer import fill_details, submit
from kitchen import (
    MENU,
    Service,
    act,
    count_portions,
    enter_order,
    expect_progress,
    expect_state,
    offered_times,
    open_tool,
    quarter_ahead,
    ticket,
    wait_on,
)
from playwright.sync_api import expect

BILL = '[data-table-bill="7"]'


def test_a_table_has_one_bill_and_its_guest_can_ask_for_it(shop, visitor, relay):
    service = Service(shop(), visitor, relay)
    board, other, guest = service.board(), service.board(width=390), service.customer()
    expect(guest.locator("[data-waiter-calls]")).to_be_hidden()
    rounds = []
    for item in ["burger", "fries"]:
        rounds.append(service.order(guest, [(item, 1, "", [])], mode="table"))
        act(board, rounds[-1], "accept")
        expect_progress(guest, "accepted")
    expect(guest.locator('[data-slot="rounds-total"]')).to_have_text("$11.38")
    enter_order(other, "fries", mode="table", table="7")
    act(board, rounds[0], "ready")
    expect(board.locator(f'{BILL} [data-amount="total"]')).to_have_text("$14.09")

    guest.click('[data-waiter-call="bill"]')
    expect(guest.locator("[data-toast]")).to_contain_text("Your call is sent")
    expect(guest.locator('[data-waiter-call="bill"]')).to_be_disabled()
    for device in [board, other]:
        expect(device.locator("[data-notices]")).to_contain_text("Table 7 asks for the bill.")
    open_tool(board, "tables")
    board.fill(f"{BILL} [data-split]", "3")
    expect(board.locator(BILL)).to_contain_text("2 × $4.70 + 1 × $4.69")
    board.evaluate("() => { window.print = () => { window.hasPrinted = true } }")
    board.click(f"{BILL} [data-print-bill]")
    wait_on(board, lambda: board.evaluate("window.hasPrinted"))
    assert "Total$14.092 × $4.70 + 1 × $4.69" in board.text_content("[data-slips]")

    board.click(f'{BILL} [data-settle="card"]')
    expect(other.locator(BILL)).to_have_count(0)
    expect(other.locator("[data-notices]")).not_to_contain_text("Table 7")
    # What is still being cooked stays in front of the cook.
    expect_state(other, rounds[0], "done")
    expect_state(other, rounds[1], "accepted")
    expect(ticket(other, rounds[1])).to_contain_text("Paid $2.71")
    expect(guest.locator("[data-own-rounds]")).to_be_hidden()
    expect(guest.locator("[data-sending]")).to_contain_text("It is paid.")


def test_many_calls_take_turns_and_none_is_lost(shop, visitor, relay):
    service = Service(shop(), visitor, relay, ordering={"table": {"count": 14}})
    for table in range(1, 15):
        relay.publish(service.keys.topic("orders"), service.keys.sealed({"wish": "waiter", "table": str(table)}))
    calls = service.board().locator("[data-notice]", has_text="calls a waiter")
    expect(calls).to_have_count(5)
    for table in range(1, 15):
        calls.filter(has_text=f"Table {table} ").locator("[data-dismiss]").click()
    expect(calls).to_have_count(0)


def test_later_shows_which_times_are_full(shop, visitor):
    service = Service(shop(), visitor, ordering={"capacity": {"orders": 1}})
    board = service.board()
    board.clock.set_fixed_time("2026-03-13T12:00Z")
    board.reload()
    early = enter_order(board, "fries", mode="pickup", time="2026-03-13T18:00")
    enter_order(board, "fries", mode="pickup", time="2026-03-13T18:15")
    act(board, early, "later")
    times = ticket(board, early).locator('[data-slot="later-time"]')
    expect(times).to_have_text(["6:10 PM", "6:20 PM (full)", "6:30 PM", "7:00 PM"])


def test_the_last_portion_and_a_full_time_leave_the_checkout(shop, visitor, relay):
    service = Service(shop(), visitor, relay, ordering={"capacity": {"orders": 2}})
    board, other, page = service.board(), service.board(), service.customer()
    time, burger = quarter_ahead(), [("burger", 1, "", [])]
    count_portions(board, "burger", 1)
    late = service.customer()
    service.fill_cart(late, [("fries", 1, "", [])])
    late.select_option('[name="time"]', time)

    first = service.order(page, burger, time=time)
    expect_progress(page, "received")
    second = service.order(page, burger, time=time, mode="delivery")
    act(other, first, "accept")
    expect(board.locator('[data-portions="burger"]')).to_have_value("0")
    expect(ticket(board, second)).to_contain_text("Burger is sold out")
    expect(ticket(board, first)).not_to_contain_text("sold out")
    expect(board.locator('[data-all-day="burger"]')).to_have_text("1 × Burger")

    def has_heard():
        page.goto(service.url, wait_until="networkidle")
        return page.locator('[data-card="burger"][data-sold-out]').count()

    wait_on(page, has_heard)
    fill_details(late)
    submit(late)
    expect(late.locator('[data-problem="time"]')).to_contain_text("no longer available")
    assert time not in offered_times(late)

    act(board, second, "decline", "decline")
    wait_on(late, lambda: late.reload(wait_until="networkidle") and time in offered_times(late))


def test_twelve_compact_tickets_fit_a_tablet_and_a_station_sees_its_own(shop, visitor):
    menu = MENU.replace("# Drinks", "# Drinks\n- station: Bar")
    service = Service(shop(), visitor, menu=menu)
    board = service.board(width=1024)
    lines = [["burger", 2, "No onions", "extras bacon"], ["fries", 1, ""], ["cola", 1, "", "size small"]]
    links = [service.link(f"ORDER{count}", lines, 2508, slug=f"slug{count}") for count in range(12)]
    board.fill("[data-paste] input", " ".join(links))
    board.press("[data-paste] input", "Enter")
    expect(board.locator("[data-ticket]")).to_have_count(12)
    board.evaluate("""() => document.querySelectorAll('[data-action="accept"]').forEach((button) => button.click())""")
    open_tool(board, "devices")
    board.check('[name="compact"]')
    board.reload()
    board.click("h1")
    expect(board.locator('[data-state="accepted"]')).to_have_count(12)
    edges = board.locator("[data-ticket]").evaluate_all("all => all.map((one) => one.getBoundingClientRect().bottom)")
    assert max(edges) <= 760

    fries = enter_order(board, "fries")
    open_tool(board, "devices")
    board.select_option('select[name="station"]', "bar")
    expect(ticket(board, fries)).to_have_count(0)
    expect(ticket(board, "ORDER0").locator('[data-slot="ticket-lines"] li')).to_have_count(1)
    expect(board.locator("[data-all-day]")).to_have_text(["12 × Cola"])

    enter_order(board, "cola", mode="table", table="7")
    board.click("[data-new-order]")
    board.click('[data-dish="fries"]')
    for hook in ["tables", "all-day-panel", "stock-panel"]:
        open_tool(board, hook)
    results = Axe().run(board)
    assert results.violations_count == 0, results.generate_report()
