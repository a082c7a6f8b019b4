import subprocess

import pytest
from PIL import Image
from playwright.sync_api import expect
from preview import serving


@pytest.fixture
def diner(shop):
    return shop("diner")


def test_it_behaves_like_a_static_host_and_serves_nothing_else(diner):
    diner.write("static/notes.txt", "Hello").write("menu/tea.md", "## 紅茶 — 2")
    with serving(diner.folder) as preview:
        types = {
            "/": "text/html",
            "/menu.json": "application/json",
            "/notes.txt": "text/plain",
            "/item/%E7%B4%85%E8%8C%B6/": "text/html",
        }
        for path, kind in types.items():
            assert (preview.get(path).status, preview.get(path).headers.get_content_type()) == (200, kind)
        assert (preview.get("/cart").status, preview.get("/cart").headers["Location"]) == (301, "/cart/")
        for path in ["/nowhere/deep/", "/../content/site.json", "/%2e%2e/content/site.json", "/site.json", "//cart"]:
            assert preview.get(path).status == 404 and "Page not found" in preview.get(path).text
        assert preview.get("/", "HEAD").text == "" and preview.get("/", "POST").status == 405
        assert preview.get("/", Host="elsewhere.example").status == 403
    assert not diner.public.exists()


def test_any_kind_of_save_rebuilds(diner):
    with serving(diner.folder) as preview:
        draft = diner.folder / "draft"
        draft.write_text("## Soup — 4.44")
        draft.rename(diner.content / "menu/soup.md")
        preview.wait_for("/", "4.44")
        for word in ["First", "Second"]:
            diner.write("pages/new/deep.md", word)
            preview.wait_for("/new/deep/", word)
        (diner.content / "menu/soup.md").unlink()
        preview.wait_for("/item/soup/", "Page not found")


def test_an_error_covers_the_last_good_page_until_it_is_mended(shop, page):
    site = shop().write("menu/a.md", "".join(f"## Dish {n} — 5\n" for n in range(30)))
    with serving(site.folder) as preview:
        page.goto(preview.url)
        page.evaluate("scrollTo(0, 900)")
        site.replace("menu/a.md", "Dish 9 — 5", "Dish 9 — <b>")
        expect(page.locator("pre")).to_contain_text("a.md:10:13: error: '<b>' is not a price")
        expect(page.locator("[data-card]")).to_have_count(30)
        site.replace("menu/a.md", "<b>", "6")
        expect(page.locator('[data-card="dish-9"]')).to_contain_text("$6.00")
        expect(page.locator("pre")).to_have_count(0)
        page.wait_for_function("() => scrollY === 900")


def test_it_starts_on_broken_content(diner):
    diner.replace("menu/lunch.md", "7.99", "oops")
    with serving(diner.folder) as preview:
        assert "is not a price" in preview.get("/").text
        diner.replace("menu/lunch.md", "oops", "7.99")
        preview.wait_for("/", "Corner Diner")


def test_a_busy_port_is_named(diner):
    with serving(diner.folder) as preview:
        second = diner.run("serve", "--port", preview.port)
    assert second.returncode == 1 and f"port {preview.port} is in use" in second.stderr


def test_a_host_gets_a_code_that_scans(diner, tmp_path):
    with serving(diner.folder, "--host", "127.0.0.1") as preview:
        lines = [line for line in preview.output.splitlines() if line and not line.strip(" ▀▄█")]
    rows = [[0 if block in dark else 255 for block in line] for line in lines for dark in ["▀█", "▄█"]]
    image = Image.frombytes("L", (len(rows[0]), len(rows)), bytes(sum(rows, [])))
    image.resize((image.width * 6, image.height * 6), Image.Resampling.NEAREST).save(tmp_path / "code.png")
    assert (
        subprocess.check_output(["zbarimg", "--nodbus", "-q", "--raw", tmp_path / "code.png"], text=True).strip()
        == preview.url
    )
