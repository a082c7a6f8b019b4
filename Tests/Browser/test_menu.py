import re

import pytest
from customer import SHEET, amount, swipe
from playwright.sync_api import expect
from shops import SHOPS


def shown_items(page):
    return page.locator("[data-card]:visible").evaluate_all("cards => cards.map(card => card.dataset.card)")


@pytest.fixture
def sample(shop):
    sample = shop("sample")
    (sample.content / "welcome.md").unlink()
    return sample.build()


@pytest.mark.parametrize("hosted", [True, False], ids=["sub-folder", "file"])
def test_burger_fries_and_soda_come_to_12_99(shop, page, hosted):
    diner = shop("diner").build()
    page.goto(diner.url if hosted else (diner.public / "index.html").as_uri())
    for item in ["burger", "fries", "soda"]:
        page.tap(f'[data-card="{item}"] [data-add]')
    expect(page.locator("[data-cart-count]").first).to_have_text("3")
    page.tap(".cart-bar")
    for _ in range(2):
        expect(amount(page, "subtotal")).to_have_text("$11.97")
        expect(amount(page, "tax")).to_have_text("$1.02")
        expect(amount(page, "total")).to_have_text("$12.99")
        page.reload()


@pytest.mark.parametrize("name", [*SHOPS, "sample"])
def test_the_menu_starts_on_the_first_screen_and_reads_without_scripts(shop, visitor, name):
    site = shop(name)
    items = site.items()
    page = visitor(java_script_enabled=False, now=None)
    page.goto(site.url)
    expect(page.locator("[data-card]").first).to_be_in_viewport()
    for item in items:
        expect(page.locator(f'[data-card="{item["id"]}"]')).to_contain_text(item["name"])
    page.click("[data-details] >> nth=0")
    expect(page.locator("h1")).to_have_text(items[0]["name"])


def test_tabs_stick_and_follow_the_scroll(sample, page):
    page.goto(sample.url)
    page.evaluate("document.getElementById('cupcakes').scrollIntoView()")
    current = page.locator("[data-tabs] [aria-current]")
    expect(current).to_have_text("Cupcakes")
    expect(current).to_be_in_viewport()
    page.focus('[data-tabs] [href="#sides"]')
    page.keyboard.press("Enter")
    expect(current).to_have_text("Sides")


def test_a_swipe_moves_between_category_pages(shop, page):
    page.goto(shop("diner").build().url + "menu/grill/")
    swipe(page, "[data-menu]", dx=-200)
    expect(page.locator("h1")).to_have_text("Drinks")
    page.wait_for_load_state()
    swipe(page, "[data-menu]", dx=200)
    expect(page.locator("h1")).to_have_text("Grill")


@pytest.mark.parametrize(
    ("name", "query", "found"),
    [
        ("diner", "PICKLE", ["burger"]),
        ("tea", "那提", ["latte"]),
        ("pizzeria", "getranke", ["cola"]),
        ("cupcakes", "pie", []),
    ],
)
def test_search_narrows_as_you_type(shop, page, name, query, found):
    page.goto(shop(name).build().url)
    page.locator('[type="search"]').press_sequentially(query)
    assert shown_items(page) == found
    expect(page.locator("[data-nothing-found]")).to_be_visible(visible=not found)


def test_filters_never_call_the_unknown_safe(sample, page):
    page.goto(sample.url)
    page.tap("[data-search] summary")
    page.check('[name="avoid"][value="milk"]')
    assert "cheddar-stack" not in shown_items(page) and "fries" in shown_items(page)
    expect(page.locator("[data-caution]:visible .allergens")).to_contain_text(
        ["choices contain: milk", "choices contain: milk", "Allergens unknown"]
    )
    page.check('[name="diet"][value="vegetarian"]')
    assert shown_items(page) == [
        "garden-burger",
        "fries",
        "chocolate-cupcake",
        "ceylon-black-tea",
        "lemon-green-tea",
        "soda",
    ]


def test_a_sold_out_item_is_shown_but_cannot_be_added(shop, page):
    diner = shop("diner").build()
    page.goto(diner.url)
    card = page.locator('[data-card="onion-rings"]')
    expect(card).to_contain_text("Sold out")
    expect(card.locator("[data-add]")).to_have_count(0)
    card.tap()
    expect(page.locator(f'{SHEET} [type="submit"]')).to_be_disabled()
    page.goto(diner.url + "item/onion-rings/")
    expect(page.locator('[type="submit"]')).to_be_disabled()


@pytest.mark.parametrize("way", ["back", "escape", "swipe", "button"])
def test_the_sheet_closes_and_keeps_the_place(sample, page, way):
    page.goto(sample.url)
    opener = page.locator('[data-card="lemon-green-tea"] [data-add]')
    opener.focus()
    place, length = page.evaluate("scrollY"), page.evaluate("history.length")
    for _ in range(2):
        page.keyboard.press("Enter")
        expect(page.locator(SHEET)).to_contain_text("half a lemon")
        expect(page.locator(SHEET)).to_be_visible()
        {
            "back": lambda: page.evaluate("history.back()"),
            "escape": lambda: page.keyboard.press("Escape"),
            "swipe": lambda: swipe(page, SHEET + " > div", dy=200),
            "button": lambda: page.tap(f"{SHEET} [data-close]"),
        }[way]()
        expect(page.locator(SHEET)).to_be_hidden()
        expect(opener).to_be_focused()
        page.wait_for_function("() => history.state === null")
    assert place > 500 and page.evaluate("scrollY") == place and page.evaluate("history.length") == length + 1


def test_the_keyboard_stays_in_an_open_sheet(sample, page):
    page.goto(sample.url)
    page.locator('[data-card="burger"] [data-add]').press("Enter")
    expect(page.locator(f"{SHEET} [data-close]")).to_be_focused()
    for key in ["Tab"] * 12 + ["Shift+Tab"] * 12:
        page.keyboard.press(key)
        expect(page.locator(f"{SHEET} :focus")).to_have_count(1)


@pytest.mark.parametrize(("motion", "flights"), [("no-preference", 2), ("reduce", 0)])
def test_the_picture_flies_unless_motion_is_reduced_and_blocks_no_tap(sample, visitor, motion, flights):
    page = visitor(reduced_motion=motion)
    page.goto(sample.url)
    page.evaluate("""() => {
        window.flights = [];
        new MutationObserver((changes) => flights.push(...changes.flatMap((change) => [...change.addedNodes])
            .map((node) => [getComputedStyle(node).pointerEvents, node.style.backgroundImage.includes("fries.svg")])))
            .observe(document.body, { childList: true });
    }""")
    page.dblclick('[data-card="fries"] [data-add]')
    expect(page.locator(".cart-bar")).to_have_text("2View cart$5.40")
    page.wait_for_function(f"() => flights.length === {flights}")
    assert page.evaluate("flights") == [["none", True]] * flights
    expect(page.locator("[data-flight]")).to_have_count(0)


def test_returning_to_the_tab_picks_up_new_prices(shop, page):
    diner = shop("diner").build()
    page.goto(diner.url)
    expect(page.locator("[data-freshness]")).to_have_attribute("data-freshness", "fresh")
    expect(page.locator("[data-freshness]")).to_be_hidden()
    diner.replace("menu/lunch.md", "7.99", "8.49").build()
    page.clock.set_fixed_time("2026-03-13T11:05:00+00:00")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator('[data-card="burger"]')).to_contain_text("$8.49")


def test_the_welcome_waits_behind_a_button_that_is_marked_for_each_new_text(shop, page):
    sample = shop("sample").build()
    welcome, unread = page.locator("[data-welcome]"), page.locator("[data-open-welcome][data-unread]")
    page.goto(sample.url)
    expect(unread).to_be_visible()
    expect(welcome).to_be_hidden()
    unread.tap()
    swipe(page, "[data-cards]", dx=-280)
    expect(page.locator("[data-next]")).to_have_text("See the menu")
    page.keyboard.press("Escape")
    expect(welcome).to_be_hidden()
    page.reload()
    expect(unread).to_have_count(0)
    sample.replace("welcome.md", "Party", "Birthday").build()
    page.reload()
    unread.tap()
    page.tap("[data-welcome] [data-close]")
    expect(welcome).to_be_hidden()


def test_a_long_menu_keeps_its_places_and_each_sheet_opens_at_its_top(shop, page):
    sizes = " / ".join(f"S{n}x {n + 1}" for n in range(20))
    dishes = "".join(f"# Part {n}\n" * (n % 20 == 0) + f"## Dish {n} — {sizes}\n" for n in range(200))
    page.goto(shop().write("menu/all.md", dishes).build().url)
    expect(page.locator("#part-180")).to_have_css("content-visibility", "auto")
    page.click('[data-tabs] [href="#part-160"]')
    expect(page.locator("#part-160 > h2")).to_be_in_viewport()
    for _ in range(2):
        page.tap('[data-card="dish-161"] [data-add]')
        expect(page.locator(f"{SHEET} h2")).to_be_in_viewport()
        page.check('[value="s19x"]')
        page.keyboard.press("Escape")


def test_search_tries_again_after_a_failed_load(shop, page):
    site = shop().write("menu/a.csv", "Category,Name,Price\n" + "\n".join(f"C{n % 20},Dish {n},2" for n in range(2000)))
    page.goto(site.build().url)
    page.route("**/prices/search.js*", lambda route: route.abort(), times=1)
    page.fill('[type="search"]', "Dish 199")
    expect(page.locator("[data-toast]")).to_contain_text("could not be loaded")
    page.fill('[type="search"]', "Dish 1999")
    expect(page.get_by_role("link", name="Dish 1999")).to_be_visible()


def test_a_large_menu_is_searched_and_priced_in_pieces(shop, page):
    dishes = "".join(f"# Part {n}\n" * (n % 20 == 0) + f"## Dish {n} — {n + 1}\n" for n in range(1000))
    large = shop().write("menu/all.md", dishes).build()
    pieces = set()
    page.on("request", lambda request: pieces.update(re.findall(r"prices/(\d+)\.js", request.url)))
    page.goto(large.url)
    page.fill('[type="search"]', "dish 777")
    page.click("[data-results] a")
    page.wait_for_url("**/item/**")
    page.click('[type="submit"]')
    page.goto(large.url + "cart/")
    expect(amount(page, "total")).to_have_text("$778.00")
    assert len(pieces) == 1
