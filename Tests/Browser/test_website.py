"""The front page, the owner's pages, and what other sites are told."""

import json

import pytest
from photos import phone_photo
from PIL import Image
from playwright.sync_api import expect
from websites import whole_site


@pytest.fixture
def site(shop):
    return whole_site(shop("sample"))


def head_of(site, page, path=""):
    page.goto(site.build().url + path)
    return page.locator("head")


def test_the_front_page_says_what_a_visitor_came_for(site, page):
    page.goto(site.build().url)
    home = page.locator("[data-home]")
    expect(page.locator("h1")).to_have_text("Good food on the corner")
    for text in ["Open", "Order now", "Pickup 15 min"]:
        expect(home.get_by_text(text).first).to_be_in_viewport()
    expect(home.locator("h3")).to_have_text(["Burger", "Cupcake box", "Fries", "Sweet tooth"])
    expect(home.locator(".gallery img")).to_have_count(3)
    expect(home).to_contain_text("We opened with one griddle")
    links = home.locator("a").evaluate_all("links => links.map(link => link.href)")
    assert {
        "https://www.google.com/maps/search/?api=1&query=12%20Orchard%20Street%2C%20Springfield%2C%20IL%2062701",
        "tel:+12175550142",
        "mailto:hello@marigold.example",
        "https://photos.example/marigold",
        "https://tables.example/marigold",
        "https://riverside.example/",
    } <= set(links)

    home.get_by_text("Order now").tap()
    page.wait_for_url("**/menu/**")
    page.tap('[data-card="fries"] [data-add]')
    assert page.url.startswith(site.url + "menu/")
    expect(page.locator(".cart-bar")).to_contain_text("$2.70")  # $2.49 and its tax


def test_the_front_page_says_when_the_shop_is_closed(site, visitor):
    page = visitor(now="2026-03-13T08:00:00+00:00")
    page.goto(site.build().url)
    expect(page.locator("[data-home]")).to_contain_text("Closed")


@pytest.mark.parametrize("language", ["", "de/"])
def test_a_tables_code_still_seats_the_guest(site, page, language):
    page.goto(site.configure(languages=["de"]).build().url + language + "?table=7", wait_until="commit")
    page.wait_for_url(site.url + language + "menu/**")
    page.tap('[data-card="fries"] [data-add]')
    page.tap(".cart-bar")
    expect(page.locator('[name="table"]')).to_have_value("7")


def test_an_old_link_to_a_category_finds_it(site, page):
    page.goto(site.build().url + "#tea", wait_until="commit")
    expect(page.locator("#tea > h2")).to_be_in_viewport()


def test_a_link_on_the_front_page_finds_a_category(site, page):
    page.goto(site.write("home.md", "[Our teas](/#tea)").build().url)
    page.get_by_text("Our teas").tap()
    expect(page.locator("#tea > h2")).to_be_in_viewport()


def test_pages_stand_where_and_in_the_order_that_the_owner_says(site, page):
    site.write("pages/privacy.md", "---\nnav: footer\n---\n# Privacy")
    site.write("pages/thanks.md", "---\nnav: none\n---\n# Thanks")
    page.goto(site.build().url + "catering/")
    expect(page.locator("header nav a")).to_have_text(["Menu", "Catering", "About us"])
    expect(page.locator("header [aria-current]")).to_have_text("Catering")
    expect(page.locator("footer nav")).to_contain_text("Privacy")
    expect(page.locator("footer nav")).not_to_contain_text("Thanks")
    assert (site.public / "thanks/index.html").exists()


def test_a_pipe_table_is_a_table(site, page):
    page.goto(site.build().url + "catering/")
    expect(page.locator("th")).to_have_text(["Platter", "Serves", "Price"])
    expect(page.locator("td")).to_have_text(["Sliders", "10", "$45", "Cupcakes | small", "20", "$38"])
    expect(page.locator("td strong")).to_have_text("Sliders")
    expect(page.locator("td").last).to_have_css("text-align", "end")


def test_a_table_that_cannot_be_read_gets_a_warning(site):
    result = site.write("pages/a.md", "# A\n\n| A | B |\n|—|—|\n| 1 | 2 |\n").run("check", "--strict")
    assert result.returncode == 0 and "a.md:3:1: warning: this is shown as plain text" in result.stderr


@pytest.mark.parametrize(
    ("address", "parts"),
    [
        ("12 Orchard Street\nSpringfield, IL 62701", ["12 Orchard Street", "Springfield", "IL", "62701", None]),
        ("Torstraße 1, 10119 Berlin, Germany", ["Torstraße 1", "Berlin", None, "10119", "Germany"]),
        ("Calle Mayor, 5, 28013 Madrid, Madrid", ["Calle Mayor, 5", "Madrid", None, "28013", None]),
        ("12 MG Road, Bengaluru, Karnataka 560001", ["12 MG Road", "Bengaluru", "Karnataka", "560001", None]),
        ("Food Hall, 1500 Broadway, New York", ["Food Hall, 1500 Broadway, New York", None, None, None, None]),
        ("4 High St\nLeeds\nLS1 4AB", ["4 High St", "Leeds", None, "LS1 4AB", None]),
        ("The Mall, 12345 Long Road", ["The Mall, 12345 Long Road", None, None, None, None]),
        ({"street": "中山路1號", "city": "台北市", "country": "TW"}, ["中山路1號", "台北市", None, None, "TW"]),
    ],
)
def test_search_engines_get_the_address_in_parts(shop, page, address, parts):
    head = head_of(shop().configure(address=address), page)
    found = json.loads(head.locator('[type="application/ld+json"]').text_content())["address"]
    keys = ["streetAddress", "addressLocality", "addressRegion", "postalCode", "addressCountry"]
    assert [found.get(key) for key in keys] == parts


def test_a_link_preview_gets_a_jpeg_without_the_photos_secrets(site, page):
    site.write("images/fries.jpg", phone_photo()).replace("menu/1-grill.md", "fries.svg", "fries.jpg")
    previews = []
    for path in ["", "item/fries/"]:
        link = head_of(site, page, path).locator('[property="og:image"]').get_attribute("content")
        previews.append(site.public / link.removeprefix("https://marigold.example/"))
    assert [Image.open(file).format for file in previews] == ["JPEG", "JPEG"]
    assert Image.open(previews[1]).size == (900, 1200)
    assert b"SecretPhone" not in previews[1].read_bytes()


@pytest.mark.parametrize(
    ("front_matter", "message"),
    [
        ("dishes: burgr", "'burger'"),
        ("offers: secret", "there is no offer 'secret' that needs no code"),
        ("image: images/none.jpg", "images/none.jpg"),
    ],
)
def test_a_fault_on_the_front_page_names_its_line(site, front_matter, message):
    result = site.write("home.md", f"---\n{front_matter}\n---\nHello").run("check")
    assert result.returncode == 1
    assert "home.md:2:" in result.stderr and message in result.stderr
