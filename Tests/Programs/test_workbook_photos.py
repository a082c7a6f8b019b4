"""Pictures in and over a workbook's cells, and photos behind links."""

import io
import re

import pytest
import xlsxwriter
from openpyxl.drawing.image import Image as Drawing
from photos import phone_photo
from PIL import Image
from servers import Tables
from shops import snapshot
from workbooks import example_workbook, saved, through_libreoffice, with_cells, with_part, workbook

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>alert(1)</script></svg>'


def picture(colour, kind="PNG"):
    file = io.BytesIO()
    Image.new("RGB", (60, 60), colour).save(file, kind)
    return file


def colours(site):
    """The strongest channel of each dish's photo."""
    found = {}
    for item in site.items():
        page = (site.public / f"item/{item['id']}/index.html").read_text()
        if photo := re.search(r"images/[\w.-]+\.webp", page):
            pixel = Image.open(site.public / photo[0]).convert("RGB").getpixel((5, 5))
            found[item["id"]] = "RGB"[pixel.index(max(pixel))]
    return found


def with_drawings(**places):
    book = with_cells(example_workbook(), {"Menu!K1": "Photo"})
    for cell, colour in places.items():
        book["Menu"].add_image(Drawing(picture(colour)), cell)
    return saved(book)


def written(fill):
    """As XlsxWriter saves it, which follows Excel."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        for row, cells in enumerate([["Name", "Price", "Photo"], ["Tea", 2], ["Pie", 3], ["Jam", 4]]):
            sheet.write_row(row, 0, cells)
            sheet.set_row(row, 60)
        fill(sheet)
    return file.getvalue()


def test_a_picture_over_a_cell_outlasts_libreoffice_and_an_export(shop, tmp_path):
    site = shop().keep_in(with_drawings(K2="red", K5="blue"))
    assert colours(site) == {"margherita": "R", "soup": "B"}
    site.keep_in(through_libreoffice(with_drawings(K2="red", K5="blue"), tmp_path))
    assert colours(site) == {"margherita": "R", "soup": "B"}
    site.run("export", "again.xlsx", check=True)
    assert colours(site.keep_in((site.folder / "again.xlsx").read_bytes())) == {"margherita": "R", "soup": "B"}


def test_pictures_in_cells_and_one_that_starts_just_above_its_row(shop):
    def fill(sheet):
        sheet.embed_image("C3", "a.jpg", {"image_data": io.BytesIO(phone_photo()), "description": "A pie"})
        sheet.embed_image("C2", "b.png", {"image_data": picture("green")})
        sheet.insert_image("B3", "c.png", {"image_data": picture("blue"), "x_offset": 60, "y_offset": 75})

    site = shop().write("menu/a.xlsx", written(fill))
    assert colours(site) == {"tea": "G", "pie": "R", "jam": "B"}
    assert not any(b"SecretPhone" in data for data in snapshot(site.public).values())


def test_a_picture_that_belongs_nowhere_or_is_no_photo_is_named(shop):
    assert "the picture at B3 is not used" in shop().keep_in(with_drawings(B3="red")).run("check").stderr
    disguised = with_part(with_drawings(K2="red"), "xl/media/image1.png", lambda _: SVG)
    result = shop().keep_in(disguised).run("generate")
    assert result.returncode == 1 and "the picture at K2 is not a photo" in result.stderr


def test_a_cell_may_hold_just_the_files_name(shop):
    book = with_cells(example_workbook(), {"Menu!K1": "Photo", "Menu!K6": "cola.png"})
    assert colours(shop().keep_in(saved(book)).write("images/cola.png", picture("red").getvalue())) == {"cola": "R"}


@pytest.fixture
def server():
    server = Tables()
    yield server
    server.stop()


def test_a_pull_fetches_a_linked_photo_only_when_it_has_changed(shop, server):
    sent = []

    def versioned(colour):
        def answer(request):
            is_known = request.headers["If-None-Match"] == f'"{colour}"'
            sent.extend([] if is_known else [colour])
            request.answer(
                b"" if is_known else picture(colour).getvalue(), 304 if is_known else 200, ETag=f'"{colour}"'
            )

        return answer

    rows = [["Name", "Price", "Photo"], ["Tea", 2, f'=IMAGE("{server.url}tea")'], ["Pie", 3]]
    server.answers |= {"/book": saved(workbook(Menu=rows)), "/tea": versioned("red")}
    site = shop().configure(sources={"menu/a.xlsx": server.url + "book"})
    assert "Fetched 1 photo" in site.run("pull").stdout and colours(site) == {"tea": "R"}
    before = snapshot(site.content)
    assert "Fetched" not in site.run("pull").stdout and snapshot(site.content) == before and sent == ["red"]

    server.answers["/tea"] = versioned("blue")
    assert site.run("pull").returncode == 0 and colours(site) == {"tea": "B"}
    server.answers["/tea"] = lambda request: request.answer("", 500)
    assert "last copy of this photo is kept" in site.run("pull").stderr and colours(site) == {"tea": "B"}
    server.answers["/book"] = saved(workbook(Menu=[row[:2] for row in rows]))
    assert site.run("pull").returncode == 0 and not list(site.content.rglob("*.jpg"))


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (SVG, "a page or a drawing"),
        (b"<!-- -->" + SVG, "is no photo"),
        (phone_photo()[:3000], "is damaged"),
        (lambda request: request.answer("", 404), "answered 404"),
        (lambda request: request.answer("", 302, Location="file:///no/such/file"), "not a public https"),
    ],
)
def test_a_link_that_gives_no_photo_holds_up_nothing(shop, server, answer, words):
    server.answers |= {"/menu": f"Name,Price,Photo\nTea,2,{server.url}tea.svg\n", "/tea.svg": answer}
    site = shop().configure(sources={"menu/a.csv": server.url + "menu"})
    result = site.run("pull", "--strict")
    assert result.returncode == 0 and words in result.stderr, result.stderr
    assert colours(site) == {} and not (site.content / "images").exists()


def test_a_new_picture_in_a_hosted_workbook_is_a_change(shop, server):
    site = shop().write("site.json", {"sources": {"shop.xlsx": server.url + "book"}})
    for colour in ["red", "blue"]:
        server.answers["/book"] = with_drawings(K2=colour)
        assert "Wrote" in site.run("pull").stdout and colours(site) == {"margherita": colour[0].upper()}
