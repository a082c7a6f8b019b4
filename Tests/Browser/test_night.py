"""A whole night: 100 orders from four browsers and the telephone to three boards, with things going wrong.

The relay batches its cache and has a daily limit, as ntfy.sh does. One board and one customer have the frozen release.
"""

import copy
import json
import random
import threading
import time
from decimal import Decimal

import pytest
from kitchen import (
    Service,
    act,
    close_day,
    count_portions,
    enter_order,
    offered_times,
    open_tool,
    put_away,
    quarter_ahead,
    states,
    ticket,
    wait_on,
)
from playwright.sync_api import expect
from relay import BATCHING, wait_for
from relay_format import Keys
from releases import SECRET_LINK, unpack_frozen_site

ORDERS = 100
ORDERS_A_QUARTER = 4
# The browsers share one address, so it has the 250 messages of the shop and one for each customer's order.
DAILY_LIMIT = ["--visitor-message-daily-limit", str(250 + ORDERS)]
SETTINGS = [*BATCHING, *DAILY_LIMIT, "--visitor-request-limit-burst", "5000"]
DISHES = [
    ("fries", []),
    ("burger", []),
    ("burger", [["extras", ["bacon", "egg"]]]),
    ("cola", [["size", ["small"]]]),
    ("cola", [["size", ["large"]]]),
]
ADVANCE = """([action, payment]) => {
    for (const button of document.querySelectorAll(`[data-action="${action}"]:not([hidden])`)) {
        const ticket = button.closest("[data-ticket]");
        const isCollected = ticket.textContent.includes("Collect");
        if (payment && isCollected) ticket.querySelector(`[data-payment=${payment}]`).click();
        button.click();
    }
}"""


def number(amount):
    return amount.replace("$", "").replace(",", "")


def wait_on_released(page, condition):
    """The released pages miss what the relay got just before they connected, and find it when they connect again."""

    def holds():
        for _ in range(150):
            if condition():
                return True
            page.wait_for_timeout(100)
        page.evaluate("dispatchEvent(new Event('online'))")
        return False

    wait_for(holds, seconds=90)


class Night:
    def __init__(self, service, released):
        self.service, self.dice = service, random.Random(14)
        self.boards = [service.board(), service.board(width=390), released.board()]
        self.sites = {site.customer(): site for site in [service, service, released, service]}
        self.customers = list(self.sites)
        self.quoted, self.refusals, self.lost = {}, [], []
        for page in self.boards + self.customers:
            page.on("response", lambda response: response.status == 429 and self.refusals.append(response.url))

    def place(self, page, lines=None):
        dishes = self.dice.sample(DISHES, self.dice.randint(1, 3))
        lines = lines or [(item, self.dice.randint(1, 4), "", choices) for item, choices in dishes]
        choices = {
            "mode": self.dice.choice(["pickup", "pickup", "delivery", "table"]),
            "tip": self.dice.choice([0, 10_000_000, 15_000_000]),
            "pay": self.dice.choice(["later", "later", "ahead"]),
        }
        # The times are spread, since a customer whose time has just filled up is asked again.
        time = quarter_ahead(hours=6 + len(self.quoted) / 4) if choices["mode"] != "table" else None
        reference = self.sites[page].order(page, lines, time, **choices)
        self.quoted[reference] = Decimal(number(page.inner_text('[data-sending] [data-slot="due"]')))
        return reference

    def expect_answer(self, page):
        panel = page.locator("[data-sending]")
        if self.sites[page] is self.service:
            expect(panel).to_have_attribute("data-sending", "sent", timeout=90_000)
        else:
            wait_on_released(page, lambda: panel.get_attribute("data-sending") == "sent")

    def work(self, board):
        for action, payment in [("done", self.dice.choice(["cash", "card", ""])), ("ready", ""), ("accept", "")]:
            board.evaluate(ADVANCE, [action, payment])

    def rush(self, rounds, board, first_lines=None):
        """Each round is an order from each customer, who then waits to hear from the kitchen."""
        for _ in range(rounds):
            for page in self.customers:
                reference = self.place(page, first_lines)
                first_lines = None
            expect(board.locator(f'[data-ticket="{reference}"]')).to_be_attached(timeout=90_000)
            self.work(board)
            for page in self.customers:
                self.expect_answer(page)

    def enter(self, board, *dishes, **terms):
        reference = enter_order(board, *dishes, **terms)
        self.note_total(board, reference)
        return reference

    def note_total(self, board, reference):
        self.quoted[reference] = Decimal(
            number(ticket(board, reference).locator('[data-slot="collect"]').text_content().split()[-1])
        )

    def fill_a_time_by_phone(self, board):
        page = self.customers[0]
        time = quarter_ahead(hours=5)
        for _ in range(ORDERS_A_QUARTER):
            self.enter(board, "burger", "cola", day=time[:10], time=time, name="A caller")

        def is_gone():
            self.service.fill_cart(page, [("fries", 1, "", [])])
            page.check('[name="mode"][value="pickup"]')
            page.wait_for_timeout(1000)
            return offered_times(page) and time not in offered_times(page)

        wait_on(page, is_gone)

    def serve_a_table(self, board, other):
        """Three rounds are entered on two boards, and both boards settle the table."""
        rounds = [self.enter(device, "fries", "cola", mode="table", table="3") for device in [board, other, board]]
        total = sum(self.quoted[reference] for reference in rounds)
        for device in [board, other]:
            open_tool(device, "tables")
            expect(device.locator('[data-table-bill="3"] [data-amount="total"]')).to_have_text(f"${total}")
        other.context.set_offline(True)
        for device, way in [(other, "cash"), (board, "card")]:
            device.click(f'[data-table-bill="3"] [data-settle="{way}"]')
        other.context.set_offline(False)
        expect(ticket(board, rounds[0])).to_contain_text("paid twice", timeout=90_000)

    def run_out_of_burgers(self, board, other):
        count_portions(board, "burger", 2)
        reference = self.enter(board, "burger", "burger", "burger", "fries")
        expect(ticket(other, reference)).to_contain_text("Burger: only 2 left")
        act(other, reference, "amend")
        other.click('[data-entry-line="burger"] [data-line-step="-1"]')
        other.click('[data-order-entry] [type="submit"]')
        self.note_total(other, reference)
        expect(ticket(board, reference)).to_contain_text("2 × Burger")
        expect(board.locator('[data-slot="standing"]')).to_have_text("Sold out: Burger")

    def restart_relay(self, settings):
        """The released board misses orders that are sent while it reconnects, so the night waits for it."""
        connection = self.boards[-1].locator("[data-connection]")
        self.service.relay.stop()
        expect(connection).to_have_attribute("data-connection", "lost")
        self.service.relay.start(settings)
        expect(connection).to_have_attribute("data-connection", "open", timeout=90_000)

    def crowded_rush(self, board):
        """Others at the browsers' address use up the relay's limit, until a browser is refused."""
        relay = self.service.relay
        self.restart_relay(
            [*BATCHING, "--visitor-request-limit-burst", "12", "--visitor-request-limit-replenish", "500ms"]
        )

        def crowd():
            while not self.refusals:
                relay.ask("GET", "/other/json?poll=1", source="127.0.0.1")
                time.sleep(0.02)

        threading.Thread(target=crowd, daemon=True).start()
        self.rush(1, board)
        self.restart_relay(SETTINGS)

    def outage(self):
        self.service.relay.stop()
        references = [self.place(page) for page in self.customers]
        for page in self.customers:
            expect(page.locator("[data-sending]")).to_contain_text("The order did not go through")
        self.restart_relay(SETTINGS)
        # One gives up, and the others try again.
        self.lost.append(references[0])
        self.customers[0].evaluate("localStorage.clear()")
        for page in self.customers[1:]:
            page.click("[data-retry]")
        for page in self.customers[1:]:
            self.expect_answer(page)


@pytest.mark.timeout(900)
def test_a_friday_night(shop, visitor, relay, host, printer, tmp_path):
    relay.start(SETTINGS)
    till = printer()
    ordering, kitchen = {"capacity": {"orders": ORDERS_A_QUARTER}}, {"printers": [{"address": till.url}]}
    service = Service(shop(), visitor, relay, ordering, kitchen, Keys(SECRET_LINK))
    unpack_frozen_site(tmp_path / "released/public", relay.url)
    released = copy.copy(service)
    released.url = host.url + "released/public/"
    night = Night(service, released)
    tablet, phone, released_board = night.boards
    open_tool(tablet, "devices")
    tablet.check('[name="prints"]')

    night.rush(3, tablet)
    night.rush(2, released_board)
    night.rush(1, phone, [("burger", 1, f"For guest {seat}, cut in two", []) for seat in range(200)])
    # A reload turns slips that are on their way into a warning for the staff, and they aren't sent again.
    accepted = sum(state != "new" for _, state in states(phone))
    wait_on(tablet, lambda: len(till.slips) >= accepted, seconds=120)
    night.outage()
    tablet.reload()
    night.rush(4, tablet)

    phone.context.set_offline(True)
    expect(phone.get_by_role("alert")).to_contain_text("No connection")
    night.work(phone)
    night.rush(5, tablet)
    phone.context.set_offline(False)
    night.rush(4, phone)

    night.crowded_rush(tablet)
    assert night.refusals
    night.rush(2, tablet)
    night.fill_a_time_by_phone(phone)
    night.serve_a_table(tablet, phone)
    night.run_out_of_burgers(tablet, phone)

    assert len(night.quoted) == ORDERS
    served = sorted((reference, "done") for reference in night.quoted if reference not in night.lost)
    wait_for(lambda: night.work(tablet) or states(tablet) == served)
    put_away(tablet)
    put_away(phone)
    wait_for(lambda: states(phone) == served)
    wait_on_released(released_board, lambda: states(released_board) == served)
    # Each order was printed once, and the one that was changed once more.
    wait_on(tablet, lambda: len(till.slips) >= len(served) + 1)
    figures, text = close_day(phone)
    assert len(till.slips) == len(served) + 1
    expect(tablet.locator('[data-portions="burger"]')).to_have_value("0")
    for board in [tablet, released_board]:
        expect(board.locator("[data-ticket]")).to_have_count(0)
    assert sorted((sale["id"], "done") for sale in json.loads(text)) == served
    assert max(len(sale["lines"]) for sale in json.loads(text)) == 200

    service.site.write("purchases/night.json", text).build()
    shown = {group: [(hook, number(amount)) for hook, amount in rows] for group, rows in figures.items()}
    for grouping in ["mode", "payment"]:
        report = json.loads(service.site.run("report", "--by", grouping, "--format", "json").stdout)
        assert len(report["groups"]) >= 3
        for group in report["groups"]:
            rows = dict(shown[{"unknown": "", "paypal": "PayPal"}.get(group["key"], group["key"])])
            assert (rows["orders"], rows["total"]) == (str(group["orders"]), group["total"])
    assert dict(shown["all"]) == {name: str(report[name]) for name in ["orders", "total", "tip", "due"]}
    assert sorted(sum for hook, sum in shown["parts"] if hook == "tax") == sorted(t["amount"] for t in report["taxes"])
    assert Decimal(report["due"]) == sum(night.quoted[reference] for reference, _ in served)
