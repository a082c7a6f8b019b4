"""A whole order, with each thing taken away that iOS 15, Chrome 100 or Firefox 115 lacks."""

import re

import pytest
from customer import SHEET, amount, fill_details, submit
from playwright.sync_api import expect

# A browser drops what it doesn't know, so each becomes something that none knows.
STYLES = {
    "color-mix": r"color-mix\(",
    "mask": r"(?<![-\w])mask(?=[-\w]*:)",
    ":has": r"(?<=:)has\(",
    "dialog": r"(?<=:)(modal|:backdrop)",
    "dvh": r"(?<=\d)[dsl]vh",
}
SCRIPTS = {
    "findLast": """
        for (const name of ["findLast", "findLastIndex", "at", "toSorted", "toReversed"]) delete Array.prototype[name];
        delete Object.hasOwn;
        delete window.structuredClone;
        delete window.requestIdleCallback;
        delete AbortSignal.timeout;
    """,
    "dialog": """
        for (const name of ["show", "showModal", "close", "open"]) delete HTMLDialogElement.prototype[name];
        delete window.HTMLDialogElement;
    """,
}


def style(element, name):
    return element.evaluate("(element, name) => getComputedStyle(element)[name]", name)


def take_away(feature, site, page):
    page.add_init_script(SCRIPTS.get(feature, ""))
    for file in site.public.rglob("*"):
        if file.suffix not in {".css", ".html"}:
            continue
        text = re.sub(STYLES[feature], r"x\g<0>", file.read_text()) if feature in STYLES else file.read_text()
        if feature == "dialog" and file.suffix == ".css":
            text = ":where(dialog){all:unset}" + text
        file.write_text(text)


@pytest.mark.parametrize("feature", sorted({*STYLES, *SCRIPTS}))
def test_an_order_goes_through_without(shop, page, feature):
    site = shop("sample").build()
    take_away(feature, site, page)
    page.goto(site.url)
    expect(page.locator(SHEET)).to_be_hidden()
    assert style(page.locator("[data-add] .i").first, "webkitMaskImage") != "none"
    page.tap('[data-card="cheddar-stack"] [data-add]')
    expect(page.locator(f"{SHEET} h2")).to_be_in_viewport()
    page.check('[value="double"]')
    page.tap(f'{SHEET} [type="submit"]')
    expect(page.locator(SHEET)).to_be_hidden()

    page.tap(".cart-bar")
    expect(amount(page, "subtotal")).to_have_text("$12.49")
    field = page.locator('[name="name"]')
    assert style(field, "borderTopStyle") == "solid" and style(field, "borderTopWidth") != "0px"
    chosen, other = (page.locator(f'[name="mode"][value="{mode}"] + span') for mode in ["pickup", "table"])
    assert style(chosen, "backgroundColor") != style(other, "backgroundColor")
    fill_details(page)
    submit(page)
    page.click("[data-ways] [data-order-link]")
    expect(amount(page, "total")).to_have_text("$13.55")
