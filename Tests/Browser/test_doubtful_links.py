"""What the order page says of links that no checkout would have written."""

import pytest
from links import written
from playwright.sync_api import expect

FRIES = [["fries", 1, ""]]
NOON = "2026-03-13T11:00"
LINKS = [
    (written(FRIES, 270, NOON, wait=720), "closed at that time"),
    (written([["porridge", 1, ""]], 434, NOON, wait=540), "Porridge: Served"),
    (written(FRIES, 270, NOON, wait=None, mode="table", table="99"), "There is no table 99"),
    (written(FRIES, 270, NOON, wait=None), "No time is chosen"),
    (written(FRIES, 270, NOON, wait=1), "sooner than we can"),
    (written(FRIES, 270, "2025-03-13T11:00"), "time has passed"),
    (written(FRIES, 270, "2027-03-13T11:00"), "in the future"),
    (written(FRIES, 270, NOON, name=" "), "Enter your name"),
]


@pytest.fixture
def diner(shop):
    diner = shop("diner").write("menu/morning.md", "## Porridge — 4\n- hours: 08:00-11:00")
    return diner.configure(
        timeZone="UTC", hours={"daily": "08:00-21:00"}, ordering={"pickup": {}, "table": {"count": 8}}
    )


def test_only_a_good_link_gets_the_tick(diner, page):
    page.goto(diner.build().url + written(FRIES, 270, NOON))
    expect(page.locator("[data-verified]")).to_be_visible()
    for link, words in LINKS:
        page.goto(diner.url + link)
        expect(page.locator("[data-notices]")).to_contain_text(words)
        expect(page.locator("[data-verified]")).to_be_hidden()


def test_a_link_to_a_paused_shop_is_flagged(diner, page):
    page.goto(diner.configure(ordering={"paused": "Back at six"}).build().url + written(FRIES, 270, NOON))
    expect(page.locator("[data-notices]")).to_contain_text("Back at six")
    expect(page.locator("[data-verified]")).to_be_hidden()


def test_an_old_order_can_be_downloaded_only_as_it_was_charged(diner, page):
    link = written(FRIES, 270, "2026-03-06T11:00")
    page.goto(diner.build().url + link)
    expect(page.locator("[data-download]")).to_be_visible()
    diner.replace("menu/lunch.md", "2.49", "2.99").build()
    page.reload()
    expect(page.locator("[data-notices]")).to_contain_text("can't be downloaded")
    expect(page.locator("[data-download]")).to_be_hidden()
