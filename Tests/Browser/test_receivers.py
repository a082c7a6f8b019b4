"""The recipes of docs/reference/receivers.md, as they are written there."""

import json
import re

import pytest
from customer import add, check_out
from playwright.sync_api import expect
from services import AppsScript, Discord, Formspree, NetlifyForms, Web3Forms, recipe

NOTE = "=1+1 & @everyone ```**é**"


@pytest.fixture
def order_to(shop, page):
    """Places an order by a recipe. Only the receiver's host is changed, to that of its stand-in."""
    servers = []

    def place(title, stand_in, dishes=1):
        servers.append(server := stand_in())
        menu = "".join(f"## Dish {number} {'long ' * 30} — 2\n- id: d{number}\n" for number in range(dishes))
        site = shop().write("menu/a.md", menu).configure(ordering=recipe(title)).build()
        assert "Orders are posted to " + title.split()[0] in site.run("check").stdout
        rules = site.public / "prices/shop.js"
        address = r'"post":"(https://[^/]+/|\./)'
        rules.write_text(re.sub(address, f'"post":"{server.url}', rules.read_text()))
        cart = site.public / "cart/index.html"
        cart.write_text(cart.read_text().replace("-src 'self'", f"-src 'self' {server.url}"))
        if stand_in is NetlifyForms:
            server.deploy(site.public)
        for number in range(dishes):
            add(page, site.url, f"d{number}", note=NOTE)
        check_out(page, site.url)
        expect(page.locator("[data-sending]")).to_have_attribute("data-sending", "sent")
        [order] = server.orders
        return order

    yield place
    for server in servers:
        server.stop()


def test_formspree(order_to):
    assert NOTE in order_to("Formspree", Formspree)["text"]


def test_web3forms(order_to):
    order = order_to("Web3Forms", Web3Forms)
    assert order["subject"] == "Order " + order["reference"] and NOTE in order["text"]


def test_netlify_forms(order_to):
    order = order_to("Netlify Forms", NetlifyForms)
    assert NOTE in order["text"] and order["name"] == "Test Customer"
    assert json.loads(order["purchase"])["id"] == order["reference"]


def test_discord(order_to):
    message = order_to("Discord", Discord)
    before, block, link = message["content"].split("```")
    assert before == "" and "@everyone" in block and "/order/#" in link
    assert message["allowed_mentions"] == {"parse": []}


def test_discord_gets_a_long_order_as_a_file(order_to):
    assert "Dish 7" in order_to("Discord", Discord, dishes=8)["file"]


def test_google_sheet(order_to):
    _, *cells = order_to("Google Sheet", AppsScript)
    assert all(cell.startswith("'") for cell in cells) and NOTE in cells[-1]
