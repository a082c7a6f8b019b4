"""A shop with a board, and what its staff and customers do."""

import json
from datetime import UTC, datetime, timedelta

from customer import fill_details, submit
from links import written
from playwright.sync_api import expect
from relay import wait_for
from relay_format import Keys, new_secret, slug_for

MENU = """
# Mains
## Burger — 7.99
- options: extras
- allergens: gluten, milk
## Fries — 2.50
# Drinks
## Cola — Small 1.95 / Large 2.95
- taxes: drink
"""
EXTRAS = [{"name": "Bacon", "price": 1.25}, {"name": "Egg", "price": 0.85}]
OPTIONS = {"extras": {"name": "Extras", "min": 0, "max": 2, "choices": EXTRAS}}
TAXES = [{"id": "food", "name": "Food", "rate": 8.5}, {"id": "drink", "name": "Drink", "rate": 19, "default": False}]
ORDERING = {
    "pickup": {},
    "delivery": {"fee": 3.5},
    "table": {"count": 9},
    "tips": [10, 15],
    "send": {"whatsapp": "+1 555 010 0199"},
    "pay": {"name": "PayPal", "link": "https://pay.example/{amount}"},
}
FRIES = ["fries", 1, ""]
FRIES_TOTAL = 271


def ticket(board, reference):
    return board.locator(f'[data-ticket="{reference}"]')


def expect_state(board, reference, state):
    expect(ticket(board, reference)).to_have_attribute("data-state", state)


def act(board, reference, *actions):
    for action in actions:
        ticket(board, reference).locator(f'[data-action="{action}"]').click()


def states(board):
    """Each ticket's reference and state, sorted."""
    script = "tickets => tickets.map(({ dataset }) => [dataset.ticket, dataset.state])"
    return sorted(map(tuple, board.locator("[data-ticket]").evaluate_all(script)))


def expect_progress(page, state):
    expect(page.locator("[data-sending] [data-order-state]")).to_have_attribute("data-order-state", state)


def wait_on(page, condition, seconds=60):
    """A page runs only while the test talks to the browser."""
    wait_for(lambda: page.wait_for_timeout(100) or condition(), seconds)


def put_away(board):
    """Hides the page for a moment, upon which a "done" waits no longer for a message to ride with."""
    script = """isHidden => {
        Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
        if (isHidden) document.dispatchEvent(new Event("visibilitychange"));
    }"""
    board.evaluate(script, True)
    board.wait_for_timeout(1000)
    board.evaluate(script, False)


def close_day(board):
    """The figures that the board shows, and the file that it gives."""
    board.click("[data-closing] summary")
    expect(board.locator('[data-figures-of="all"]')).to_be_visible()
    script = """groups => Object.fromEntries(groups.map(group => [
        group.dataset.figuresOf,
        [...group.querySelectorAll("[data-amount]")].map(sum => [sum.dataset.amount, sum.textContent]),
    ]))"""
    figures = board.locator("[data-figures-of]").evaluate_all(script)
    with board.expect_download() as download:
        board.click("[data-close-day]")
    return figures, download.value.path().read_text()


def open_tool(board, hook):
    board.locator(f"[data-{hook}]").evaluate("panel => panel.open = true")


def enter_order(board, *dishes, mode=None, **fields):
    """Has staff enter an order, and gives its reference."""
    board.click("[data-new-order]")
    if mode:
        board.check(f'[data-order-entry] [value="{mode}"]')
    for dish in dishes:
        board.locator(f'[data-dish="{dish}"]').last.click()
    for name, value in fields.items():
        field = board.locator(f'[data-order-entry] [name="{name}"]')
        field.select_option(value) if name == "time" else field.fill(value)
    board.click('[data-order-entry] [type="submit"]')
    expect(board.locator("[data-order-entry]")).to_be_hidden()
    return board.inner_text('[data-slot="toast"]').split(":")[0]


def count_portions(board, item, count):
    open_tool(board, "stock-panel")
    board.fill(f'[data-portions="{item}"]', str(count))
    board.press(f'[data-portions="{item}"]', "Enter")


def offered_times(page):
    return page.locator('[data-checkout] [name="time"] option').evaluate_all("all => all.map(({ value }) => value)")


def placed_now():
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M")


def quarter_ahead(hours=2):
    """The start of a quarter hour that checkout offers."""
    later = datetime.now(UTC) + timedelta(hours=hours)
    return later.replace(minute=later.minute // 15 * 15).strftime("%Y-%m-%dT%H:%M")


class Service:
    """The shop is always open, so that its pages can go by the same real clock as the relay."""

    def __init__(self, site, visitor, relay=None, ordering=None, kitchen=None, keys=None, menu=MENU, **settings):
        self.site, self.visitor, self.relay, self.keys = site, visitor, relay, keys or Keys()
        kitchen = (kitchen or {}) | ({"relay": relay.url, "key": self.keys.key} if relay else {})
        site.write("menu/menu.md", menu).write("options.json", OPTIONS)
        site.configure(**{"timeZone": "UTC", "phone": "555 0199", "taxes": TAXES} | settings)
        site.configure(ordering=ORDERING | (ordering or {}) | {"kitchen": kitchen})
        self.url = site.build().url

    def device(self, clock_error=None, **options):
        """With a `clock_error`, its clock runs that far from the true one, and a test can move it on."""
        page = self.visitor(now=None, **options)
        if clock_error is not None:
            page.clock.install(time=datetime.now(UTC) + clock_error)
        return page

    def board(self, width=1280, **options):
        board = self.device(width=width, **options)
        board.goto(self.url + "kitchen/" + (self.keys.pairing if self.relay else ""))
        expect(board.locator('[data-slot="clock"]')).not_to_be_empty()
        if self.relay:
            expect(board.locator("[data-connection]")).to_have_attribute("data-connection", "open")
        board.click("h1")
        return board

    def customer(self, **options):
        page = self.device(**options)
        page.goto(self.url)
        return page

    def fill_cart(self, page, lines):
        """Lines are (item, quantity, note, choices). This is quicker than tapping."""
        saved = [dict(zip(["item", "quantity", "note", "choices"], line, strict=True)) for line in lines]
        script = "([key, cart]) => localStorage.setItem(key, cart)"
        key = "carte:/" + self.url.split("/", 3)[3] + ":cart"
        page.evaluate(script, [key, json.dumps({"version": 1, "lines": saved})])
        page.goto(self.url + "cart/")

    def order(self, page, lines=(("fries", 1, "", []),), time=None, **choices):
        """Places an order, and gives its reference."""
        self.fill_cart(page, lines)
        for name, value in choices.items():
            page.check(f'[name="{name}"][value="{value}"]')
        if time:
            page.select_option('[name="time"]', time)
        fill_details(page)
        if choices.get("mode") == "table":
            page.fill('[name="table"]', "7")
        submit(page)
        reference = page.locator('[data-sending] [data-slot="reference"]')
        expect(reference).to_be_visible()
        return reference.inner_text()

    def link(self, reference, lines=(FRIES,), quoted=FRIES_TOTAL, **more):
        return self.url + written(list(lines), quoted, more.pop("placed", placed_now()), reference=reference, **more)

    def make_up(self, reference, secret=None, source="127.0.0.2", sealed=None, **more):
        """Sends an order as a program could, and gives its secret."""
        secret = secret or new_secret()
        link = self.link(reference, **{"slug": slug_for(secret)} | more).split("#")[1]
        self.relay.publish(self.keys.topic("orders"), self.keys.sealed_order(link, secret, **sealed or {}), source)
        return secret
