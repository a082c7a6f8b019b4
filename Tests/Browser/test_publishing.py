import json
import re
import subprocess
from xml.etree import ElementTree

import pytest
from customer import add, amount, check_out
from paper import pages_of
from playwright.sync_api import expect
from preview import serving

TEA = {"ice": "less", "sugar": "30", "size": "l"}


def pdf_pages(page, url, tmp_path, paper):
    page.goto(url)
    page.pdf(path=tmp_path / "out.pdf", format=paper)
    return pages_of(tmp_path / "out.pdf")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_printed_menu_splits_no_item(shop, page, tmp_path, paper):
    dishes = "".join(f"## Start{n}x — S 2 / L 3\n{'words ' * (n % 30)}End{n}x\n- allergens: milk\n" for n in range(70))
    pages = pdf_pages(page, shop().write("menu/a.md", dishes).build().url + "print/", tmp_path, paper)
    assert len(pages) > 1 and "1 milk" in pages[-1]
    for text in pages:
        assert sorted(re.findall(r"Start(\d+)x", text)) == sorted(re.findall(r"End(\d+)x", text))
    assert len(re.findall(r"\$2.00", "".join(pages))) == "".join(pages).count("$3.00") == 70
    assert all(re.search(r"\bS\s+L\b", text) for text in pages_of(tmp_path / "out.pdf", "-layout"))


def test_the_printed_codes_scan(shop, page, tmp_path):
    site = shop("pizzeria").configure(url="https://example.com/pizza").build()
    assert len(pdf_pages(page, site.url + "qr/", tmp_path, "Letter")) == 3
    subprocess.run(["pdftoppm", "-r", "120", "-png", tmp_path / "out.pdf", tmp_path / "sheet"], check=True)
    found = subprocess.check_output(["zbarimg", "--nodbus", "-q", "--raw", *tmp_path.glob("sheet*.png")], text=True)
    assert set(found.split()) == {
        "https://example.com/pizza/",
        *(f"https://example.com/pizza/?table={n + 1}" for n in range(12)),
    }


def test_codes_without_a_url_get_a_note_not_a_warning(shop):
    result = shop("diner").run("generate", "--strict")
    assert result.returncode == 0 and "note: add 'url'" in result.stderr


def test_an_order_in_a_second_language_reaches_the_shop_in_its_own(shop, page, receiver):
    site = shop("tea").configure(languages=["en", "ar"], ordering={"send": {"post": receiver.url}})
    site.write(
        "translations/en.json", {"錫蘭紅茶": "Ceylon tea", "少冰": "Less ice", "三分": "", "Your cart": "Your tray"}
    ).build()
    add(page, site.url, "ceylon", TEA)
    page.click(".languages summary")
    page.click('a[hreflang="en"]')
    expect(page.locator("h1")).to_have_text("Ceylon tea")
    page.click(".cart-bar")
    expect(page.locator("h1:visible")).to_have_text("Your tray")
    expect(page.locator("[data-line]")).to_contain_text("Less ice, 三分")
    expect(amount(page, "total")).to_have_text("NT$40")
    check_out(page, site.url + "en/")
    expect(page.locator("h1:visible")).to_have_text("Order sent")
    [order] = receiver.orders
    assert "1 × 錫蘭紅茶\n  冰塊: 少冰" in order["text"] and "總計: $40" in order["text"]
    assert order["link"].startswith(site.url + "order/#") and order["purchase"]["lines"][0]["name"] == "錫蘭紅茶"

    page.goto(order["link"])
    page.click(".languages summary")
    page.click('a[hreflang="ar"]')
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(amount(page, "total")).to_contain_text("NT$")


def test_search_engines_get_the_menu_and_no_receipts(shop, page):
    site = (
        shop("sample").configure(languages=["de"]).replace("menu/1-grill.md", "pickles.", "pickles \\</script>").build()
    )
    page.goto(site.url)
    data = json.loads(page.locator('[type="application/ld+json"]').text_content())
    burger = data["hasMenu"]["hasMenuSection"][0]["hasMenuItem"][0]
    assert (data["@type"], data["address"]["@type"], burger["@type"]) == ("Restaurant", "PostalAddress", "MenuItem")
    assert burger["description"].endswith("</script>") and (
        burger["offers"]["price"],
        burger["offers"]["priceCurrency"],
    ) == ("7.99", "USD")
    assert {"dayOfWeek": "Sunday", "opens": "09:00", "closes": "16:00"}.items() <= data["openingHoursSpecification"][
        6
    ].items()

    page.goto(site.url + "de/item/fries/")
    expect(page.locator('[rel="canonical"]')).to_have_attribute("href", "https://marigold.example/de/item/fries/")
    expect(page.locator('link[hreflang="en-US"]')).to_have_attribute("href", "https://marigold.example/item/fries/")
    expect(page.locator('[property="og:title"]')).to_have_attribute("content", "Fries")
    addresses = [entry[0].text for entry in ElementTree.parse(site.public / "sitemap.xml").getroot()]
    assert "https://marigold.example/de/about/" in addresses
    assert not any(re.search("/(receipts|orders?|cart)/", address) for address in addresses)
    assert "Sitemap: https://marigold.example/sitemap.xml" in (site.public / "robots.txt").read_text()


def test_an_alias_keeps_links_and_carts_working(shop, page):
    site = shop("diner").build()
    add(page, site.url, "fries")
    site.replace("menu/lunch.md", "## Fries — 2.49", "## Chips — 2.49\n- aliases: fries").build()
    page.goto(site.url + "cart/")
    expect(page.locator("[data-line]")).to_contain_text("Chips")
    page.goto(site.url + "item/fries/?old", wait_until="commit")
    expect(page.locator('form[data-item="chips"]')).to_be_visible()


def test_the_policy_blocks_other_sites_and_inline_scripts(shop, browser, receiver):
    page = browser.new_page(service_workers="block")
    page.goto(shop("diner").build().url + "cart/")
    page.evaluate("url => fetch(url, { method: 'POST', body: '{}' }).catch(() => {})", receiver.url)
    page.evaluate("document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = 1' }))")
    assert receiver.orders == [] and page.evaluate("window.ran") is None
    page.close()


def wait_until_kept(page, *endings):
    for _ in range(600):
        kept = page.evaluate(
            "async () => (await (await caches.open((await caches.keys())[0] ?? '')).keys()).map(({ url }) => url)"
        )
        if all(any(re.search(ending, url) for url in kept) for ending in endings):
            return
        page.wait_for_timeout(50)
    raise AssertionError(kept)


def test_a_language_works_on_a_host_that_lowers_its_case(shop, visitor, host):
    site = shop("diner").configure(languages=["zh-TW"]).build()
    (site.public / "zh-TW").rename(site.public / "zh-tw")
    host.lowers_case = True
    page = visitor(service_workers="allow")
    page.goto(site.url + "zh-TW/")
    page.tap('[data-card="burger"] [data-add]')
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.tap(".cart-bar")
    expect(amount(page, "subtotal")).to_contain_text("7.99")
    wait_until_kept(page, "zh-tw/$", "zh-tw/cart/$", r"cart\.\w+\.js", "0.js", "shop.js")

    host.is_down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(site.url + "zh-TW/cart/")
    expect(amount(page, "subtotal")).to_contain_text("7.99")


def test_the_menu_opens_offline_and_a_new_price_shows_on_the_next_load(shop, visitor, host):
    site = shop("diner").build()
    page = visitor(service_workers="allow")
    page.goto(site.url)
    page.tap('[data-card="burger"] [data-add]')
    page.wait_for_function("() => navigator.serviceWorker.controller")
    wait_until_kept(
        page,
        "public/$",
        "cart/$",
        r"cart\.\w+\.js",
        r"menu\.\w+\.js",
        "0.js",
        "shop.js",
        r"site\.\w+\.css",
        r"more\.\w+\.css",
    )

    host.is_down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.locator("[data-freshness]")).to_contain_text("may be out of date. Last checked Mar 13, 2026, 11:00")
    page.tap(".cart-bar")
    expect(amount(page, "subtotal")).to_have_text("$7.99")
    # If the cart's own check were still under way, it would find the new price and reload the page.
    expect(page.locator("[data-freshness]")).to_contain_text("may be out of date")

    host.is_down = False
    site.replace("menu/lunch.md", "7.99", "8.49").build()
    assert "$8.49" in page.goto(site.url).text()


def registers_a_worker(page, url):
    """A page registers one as it loads, and has had time to by the frame after that."""
    page.add_init_script("navigator.serviceWorker.register = async () => { window.hasRegistered = true; }")
    page.goto(url, wait_until="load")
    page.tap('[data-card="burger"] [data-add]')
    expect(page.locator("[data-cart-count]").first).to_have_text("1")
    page.evaluate("new Promise(requestAnimationFrame)")
    return page.evaluate("window.hasRegistered === true")


def test_a_preview_leaves_no_worker(shop, visitor):
    site = shop("diner").build()
    assert registers_a_worker(visitor(service_workers="allow"), site.url)
    with serving(site.folder) as preview:
        assert not registers_a_worker(visitor(service_workers="allow"), preview.url)
        assert "unregister" in preview.get("/sw.js").text
