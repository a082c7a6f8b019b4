"""The printed menu, the flyer, the allergen chart and the television's menu."""

import re
from datetime import datetime

import pytest
from engines import print_in_firefox, print_in_webkit
from kitchen import MENU as KITCHEN_MENU
from kitchen import Service, open_tool, wait_on
from paper import pages_of, price_of, priced_rows, printed, takeaway
from playwright.sync_api import expect

MENU = """
# Curries
- hours: 12:00-15:00
- options: [{name: Side, choices: [Rice, Chips, {name: Noodles, price: 0.5}]}]
## Korma — 8
- allergens: milk
- may contain: nuts
## Madras — 8.50
- allergens: none
# Pizza
## Ham — Small 8 / Large 10
## Tuna — Small 9 / Large 12
## Build your own — Small 9 / Large 11
- options: [{name: Tops, min: 2, max: 3, price: 1, choices: [Corn, Olives, {name: Egg, allergens: eggs}]}]
# Cakes
## Cake — 3
- allergens: gluten
- options: [{name: Flavour, choices: [Plum, Fig, {name: Pecan, price: 0.25, allergens: nuts}]}]
"""


def assert_has_every_price(rows, count):
    found = re.findall(r"(?<![\d.,])(\d+) [A-Z][A-Za-z ]+?[\d,? ]*£(\d+\.\d\d)", "\n".join(rows))
    assert sorted((int(number), price) for number, price in found) == [(n, price_of(n)) for n in range(1, count + 1)]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_takeaway_has_its_details_first_and_every_dish_down_the_columns(shop, page, tmp_path, paper):
    site = takeaway(shop(), 300).build()
    pages = printed(page, site.url + "print/", tmp_path / "menu.pdf", paper)
    assert len(pages) == page.locator("[data-leaf]").count() <= 6
    for words in ["020 7946 0000", "17:00", "minimum order £12.00", "Scan to order"]:
        assert words in pages[0]
    assert_has_every_price(priced_rows(tmp_path / "menu.pdf"), 300)
    first, second = (page.locator(".dish").nth(place).bounding_box() for place in range(2))
    assert first["x"] == second["x"] and first["y"] < second["y"]
    printed(page, site.url + "print/flyer/", tmp_path / "flyer.pdf", paper, landscape=True)
    assert_has_every_price(priced_rows(tmp_path / "flyer.pdf"), 300)


def test_the_menu_says_what_can_be_ordered_and_each_thing_once(shop, page):
    page.goto(shop().write("menu/a.md", MENU).build().url + "print/")
    text = " ".join(page.inner_text("[data-leaves]").split())
    assert text.count("All with Rice or Chips; Noodles +$0.50") == text.count("Korma") == text.count("3:00") == 1
    assert re.search(r"Flavour: Plum or Fig; Pecan\d \+\$0.25", text)
    cells = page.locator(".dish", has_text="Build your own").locator(".cells > *")
    expect(cells).to_have_text(["from $11.00", "from $13.00"])
    title, price = (page.get_by_text(words, exact=True).first.bounding_box() for words in ["Large", "$12.00"])
    assert abs(title["x"] + title["width"] - price["x"] - price["width"]) < 1


@pytest.mark.parametrize(("sizes", "is_listed"), [(100, True), (101, False)])
def test_a_dish_with_over_100_prices_prints_only_its_lowest(shop, sizes, is_listed):
    cake = {"name": "Cake", "price": {f"{slices} slices": slices + 8 for slices in range(1, sizes + 1)}}
    site = shop().write("menu/a.json", [{"name": "Cakes", "items": [cake]}]).build()
    menu = (site.public / "print/index.html").read_text()
    assert ("$108.00" in menu, "from $9.00" in menu) == (is_listed, not is_listed)


def test_paper_gives_a_dishs_own_price_and_names_what_an_offer_is_on(shop, page):
    coffee = """# Coffee
## Americano — 3
- options: [{name: Splash, choices: [Milk, {name: Black, price: -0.3}]}]
"""
    site = shop().write("menu/a.md", MENU + coffee)
    site.write("offers.json", [{"name": "Happy hour", "percent": 20, "on": {"categories": ["coffee", "cakes"]}}])
    page.goto(site.build().url + "print/")
    expect(page.locator(".dish", has_text="Americano").locator(".sizes")).to_have_text("$3.00")
    expect(page.locator(".dish", has_text="Happy hour")).to_contain_text("Cakes, Coffee")


@pytest.mark.parametrize("look", ["classic", "modern", "bold"])
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_200_plain_dishes_fit_one_sheet(shop, page, tmp_path, look, paper):
    site = takeaway(shop(), 200, is_plain=True).configure(look=look).build()
    pages = printed(page, site.url + "print/flyer/", tmp_path / "flyer.pdf", paper, prefer_css_page_size=True)
    assert len(pages) == 2 and "020 7946 0000" in pages[0]
    assert_has_every_price(priced_rows(tmp_path / "flyer.pdf"), 200)
    assert page.locator(".dish h3").first.evaluate("name => parseFloat(getComputedStyle(name).fontSize)") >= 10


def test_the_chart_tells_five_things_apart(shop, page):
    page.goto(shop().write("menu/a.md", MENU).build().url + "print/allergens/")
    rows = page.locator("tr[data-item]").evaluate_all(
        """rows => Object.fromEntries(rows.map((row) => [row.dataset.item, Object.fromEntries(
            [...row.querySelectorAll("td")].map((cell) => [cell.dataset.allergen, [cell.dataset.has, cell.textContent]])
        )]))"""
    )
    assert all(len(cells) == 14 for cells in rows.values())
    seen = [
        rows["korma"]["milk"],
        rows["korma"]["nuts"],
        rows["cake"]["nuts"],
        rows["ham"]["milk"],
        rows["cake"]["fish"],
    ]
    assert [has for has, _ in seen] == ["yes", "may", "choice", "unknown", "no"]
    assert len({sign for _, sign in seen}) == 5
    assert {has for has, _ in rows["madras"].values()} == {"no"}
    assert all("?" in sign for _, sign in rows["build-your-own"].values())


def assert_is_a_whole_chart(pages, count):
    assert len(pages) > 1 and all(words in text for text in pages for words in ["molluscs", "Signature"])
    assert sorted(map(int, re.findall(r"(?m)^ *(\d+) [A-Z]", "\n".join(pages)))) == list(range(1, count + 1))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_chart_has_its_header_on_every_page(shop, page, tmp_path, paper):
    url = takeaway(shop(), 120).build().url + "print/allergens/"
    assert_is_a_whole_chart(printed(page, url, tmp_path / "chart.pdf", paper), 120)


@pytest.mark.parametrize("print_pages", [print_in_firefox, print_in_webkit])
def test_the_chart_and_the_flyer_in_other_browsers(shop, tmp_path, print_pages):
    site = takeaway(shop(), 200, is_plain=True).build()
    jobs = [("flyer", paper + " landscape") for paper in ["A4", "Letter"]] + [
        ("allergens", "A4"),
        ("allergens", "Letter"),
    ]
    print_pages((f"{site.url}print/{name}/", paper, tmp_path / f"{name}{paper}.pdf") for name, paper in jobs)
    for name, paper in jobs:
        pages = pages_of(tmp_path / f"{name}{paper}.pdf", "-layout")
        if name == "allergens":
            assert_is_a_whole_chart(pages, 200)
        else:
            assert len(pages) == 2
            assert_has_every_price(priced_rows(tmp_path / f"{name}{paper}.pdf"), 200)


@pytest.mark.parametrize("size", [(1920, 1080), (1080, 1920)])
def test_the_screen_turns_through_every_dish_in_large_type(shop, visitor, size):
    page = visitor(width=size[0], now=None)
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.clock.install(time=datetime.fromisoformat("2026-03-13T18:00:00+00:00"))
    page.goto(takeaway(shop(), 120).build().url + "print/screen/")
    shown = []
    for _ in range(page.locator("[data-leaf]").count()):
        shown += page.locator("[data-card]:visible").evaluate_all(
            """cards => cards.filter((card) => card.getBoundingClientRect().bottom <= innerHeight
                && parseFloat(getComputedStyle(card).fontSize) >= 40)
                .map((card) => card.innerText.replaceAll("\\n", " "))"""
        )
        page.clock.run_for(12_000)
    assert_has_every_price(shown, 120)


def test_the_screen_follows_hours_and_prices_and_lasts_a_day_with_no_network(shop, visitor):
    site = shop().configure(timeZone="UTC").write("menu/a.md", MENU).build()
    page = visitor(width=1920, now=None)
    page.clock.install(time=datetime.fromisoformat("2026-03-13T11:58:00+00:00"))
    page.goto(site.url + "print/screen/")
    korma = page.locator('[data-pages] [data-card="korma"]')
    expect(korma).to_have_count(0)
    page.clock.run_for(150_000)
    expect(korma).to_contain_text("$8.00")

    site.replace("menu/a.md", "Korma — 8", "Korma — 9").build()
    with page.expect_event("load"):
        page.clock.fast_forward(60_000)
    expect(korma).to_contain_text("$9.00")
    page.context.set_offline(True)
    for _ in range(24):
        page.clock.fast_forward(3_600_000)
    expect(korma).to_contain_text("$9.00")


def test_the_screen_shows_what_the_board_marks_as_sold_out(shop, visitor, relay):
    service = Service(shop(), visitor, relay)
    board, screen = service.board(), service.customer(width=1920)
    screen.goto(service.url + "print/screen/")
    open_tool(board, "stock-panel")
    board.uncheck('[data-stock="fries"]')
    fries = screen.locator('[data-card="fries"]')
    look_again = "document.dispatchEvent(new Event('visibilitychange'))"
    wait_on(screen, lambda: screen.evaluate(look_again) and "Sold out" in fries.text_content())
    expect(fries.locator(".sizes")).to_have_css("text-decoration-line", "line-through")


def test_the_screen_strikes_out_sizes_and_choices_that_are_sold_out(shop, visitor, relay):
    menu = KITCHEN_MENU + "## Juice — Small 2 / Large 3\n# Cakes\n## Tart — Slice 3 / Whole 20\n"
    service = Service(shop(), visitor, relay, menu=menu)
    board, screen = service.board(), service.customer(width=1920)
    screen.goto(service.url + "print/screen/")
    open_tool(board, "stock-panel")
    settings = ["choice/extras/bacon", "choice/size/large/cola", "choice/size/whole/tart"]
    for setting in settings:
        board.uncheck(f'[data-setting="{setting}"]')
    struck = screen.locator("[data-choice-name][data-sold-out]")
    look_again = "document.dispatchEvent(new Event('visibilitychange'))"
    wait_on(screen, lambda: screen.evaluate(look_again) and struck.count() == len(settings))
    expect(struck).to_have_text(["Bacon", "$2.95", "Whole $20.00"])
    expect(struck.first).to_have_css("text-decoration-line", "line-through")
