import re
import subprocess

import pytest
from customer import add, amount, check_out, submit
from links import edited
from playwright.sync_api import expect


@pytest.fixture
def ordered(shop, page, receiver):
    site = shop("cupcakes").configure(ordering={"pickup": {}, "send": {"post": receiver.url}}).build()
    add(page, site.url, "cupcakes", {"flavor": "rainbow", "special": "yes", "extras": "frosting"}, note="<img src=x>")
    check_out(page, site.url)
    expect(page.locator("[data-done]")).to_be_visible()
    site.link = receiver.orders[0]["link"]
    return site


def test_the_ticket_says_each_and_notes_stay_text(ordered, page):
    page.goto(ordered.link)
    expect(page.locator(".ticket")).to_contain_text(
        re.compile("3 × Cupcakes.*each with .*Extra frosting \\| Cake type: Rainbow.*<img src=x>")
    )


@pytest.mark.parametrize(
    ("change", "warning", "total"),
    [
        ("order.quoted = 100", "quoted $1.00, but today's menu gives $10.50", "$10.50"),
        ("order.lines[0].quantity = 21", "Sold in quantities from 3 to 20", "$64.50"),
        ("order.lines[0].choices[1][1] = []", "These choices are not on the menu", "$0.00"),
        ("order.lines[0].item = 'constructor'", "No longer on the menu", "$0.00"),
        ("order.mode = 'table'", "doesn't offer this way", "$10.50"),
    ],
)
def test_an_edited_order_is_recomputed_and_called_out(ordered, page, change, warning, total):
    page.goto(edited(ordered.link, change))
    expect(page.locator("[data-notices]")).to_contain_text(warning)
    expect(amount(page, "total")).to_have_text(total)
    expect(page.locator("[data-verified]")).to_be_hidden()


def test_a_cut_or_garbled_link_gets_a_message(ordered, page):
    start, fragment = ordered.link.split("#")
    for broken, message in [
        (fragment[:-20], "damaged"),
        ("", "holds none"),
        (fragment[:9] + "_" + fragment[10:], "damaged"),
        ("9" + fragment[1:], "newer"),
    ]:
        page.goto(f"{start}#{broken}")
        expect(page.locator("[data-notices]")).to_contain_text(message)
        expect(page.locator("[data-order]")).to_be_hidden()


@pytest.mark.parametrize(
    ("paper", "what", "has", "lacks"),
    [("58", "ticket", "each with", "Subtotal"), ("80", "receipt", "$10.50", "each with")],
)
def test_printing_fits_the_roll(ordered, page, tmp_path, paper, what, has, lacks):
    page.goto(ordered.link)
    page.evaluate("window.print = () => {}")
    page.select_option("[data-paper-width]", paper)
    page.click(f'[data-print="{what}"]')
    page.pdf(path=tmp_path / "out.pdf", prefer_css_page_size=True)
    text = subprocess.check_output(["pdftotext", tmp_path / "out.pdf", "-"], text=True)
    info = subprocess.check_output(["pdfinfo", tmp_path / "out.pdf"], text=True)
    assert has in text and lacks not in text and "Paper" not in text
    assert round(float(re.search(r"Page size: +([\d.]+)", info)[1]) / 72 * 25.4) == int(paper)
    assert re.search(r"Pages: +1\n", info)


def test_history_keeps_receipts_under_their_months(ordered, page, receiver):
    page.clock.set_fixed_time("2026-04-02T11:00:00+00:00")
    page.goto(ordered.url + "orders/")
    page.tap("summary")
    expect(page.locator("[data-change]")).to_be_hidden()
    page.tap("[data-again]")
    expect(page.locator('[name="name"]')).to_have_value("Test Customer")
    submit(page)
    page.click('[data-done] [href*="orders/"]')
    expect(page.locator(".month h2")).to_have_text(["April 2026", "March 2026"])
    expect(page.locator(".month h2").first).to_have_css("position", "sticky")
    expect(amount(page, "total")).to_have_text(["$10.50", "$10.50"])
    assert receiver.orders[0]["reference"] != receiver.orders[1]["reference"]


def test_a_change_keeps_its_reference(ordered, page, receiver):
    page.goto(ordered.url + "orders/")
    page.tap("summary")
    page.tap("[data-change]")
    page.tap('[data-line] [data-step="1"]')
    expect(page.locator("[data-changing]")).to_be_visible()
    submit(page)
    page.click('[data-done] [href*="orders/"]')
    expect(page.locator("summary")).to_contain_text(["$13.50"])
    assert receiver.orders[1]["text"].startswith(f"CHANGE 1 to order {receiver.orders[0]['reference']}")


def test_a_change_that_fails_says_that_the_order_stands(ordered, page, receiver):
    receiver.status = 500
    add(page, ordered.url, "cupcakes", {"flavor": "rainbow", "special": "yes", "extras": "frosting"}, 5, "<img src=x>")
    page.goto(ordered.url + "orders/")
    page.tap("summary")
    page.tap("[data-change]")
    expect(page.locator("[data-notices]")).to_contain_text("Your cart had 5 × Cupcakes")
    page.tap('[data-line] [data-step="1"]')
    submit(page)
    expect(page.locator("[data-sending]")).to_contain_text("your order of $10.50 stands")


def test_a_reminder_and_forgetting(ordered, page):
    page.goto(ordered.url + "orders/")
    page.tap("summary")
    with page.expect_download() as download:
        page.tap("[data-remind]")
    assert b"\r\nDTSTART:20260313T111500Z\r\n" in download.value.path().read_bytes()
    page.tap("[data-forget]")
    expect(page.locator("[data-no-orders]")).to_be_visible()
    assert not re.search(
        "Test Customer|cupcakes\\\\", page.evaluate("JSON.stringify([localStorage, sessionStorage, name])")
    )
