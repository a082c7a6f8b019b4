"""Menus as PDF and Word files."""

import re
import shutil
import zipfile

import pytest

FONTS = {"plain": "Helvetica", "bold": "Helvetica-Bold", "italic": "Helvetica-Oblique"}


def pdf(*pages, trailer=""):
    """Each page is a list of (x, y from the top, font, size, text)."""
    fonts = " ".join(
        f"/{key} << /Type /Font /Subtype /Type1 /BaseFont /{name} /Encoding /WinAnsiEncoding >>"
        for key, name in FONTS.items()
    )
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = ["<< /Type /Catalog /Pages 2 0 R >>", f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>"]
    for index, runs in enumerate(pages):
        stream = "\n".join(
            f"BT /{font} {size} Tf {x} {800 - y} Td <{text.encode('cp1252').hex()}> Tj ET"
            for x, y, font, size, text in runs
        )
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents {4 + 2 * index} 0 R"
            f" /Resources << /Font << {fonts} >> >> >>",
            f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream",
        ]
    text, offsets = "%PDF-1.4\n", []
    for number, body in enumerate(objects, 1):
        offsets.append(len(text))
        text += f"{number} 0 obj\n{body}\nendobj\n"
    table = "".join(f"{offset:010} 00000 n \n" for offset in offsets)
    size = len(objects) + 1
    ending = f"trailer\n<< /Size {size} /Root 1 0 R {trailer} >>\nstartxref\n{len(text)}\n%%EOF\n"
    return f"{text}xref\n0 {size}\n0000000000 65535 f \n{table}{ending}".encode()


def imported(site, name):
    result = site.run("import", "menu", name)
    assert result.returncode == 0, result.stderr
    text = "".join(file.read_text() for file in site.content.glob("menu/*.md"))
    lines = [line for line in text.splitlines() if line and not line.startswith("<!--")]
    return lines, result.stdout.splitlines()[-1]


SOUPS = [
    ("Pea soup", "Mint and cream", "4.50"),
    ("Eel soup", "Smoked, with dill", "6.50"),
    ("Leek soup", "Hot", "5.00"),
]
CAKES = [("Plum cake", "Baked at dawn", "3.20"), ("Fig tart", "With honey", "3.80"), ("Date bun", "Sticky", "2.10")]
AS_MARKDOWN = [
    line
    for heading, dishes in [("Soups", SOUPS), ("Cakes", CAKES)]
    for line in [f"# {heading}", *(part for name, words, price in dishes for part in [f"## {name} — {price}", words])]
]


def beside_the_name(x, y, name, words, price):
    return [(x, y, "bold", 11, name), (x + 200, y, "plain", 11, price), (x, y + 13, "italic", 9, words)]


def split_in_runs(x, y, name, words, price):
    whole, cents = price.split(".")
    amount = [(x + 190, y, "bold", 11, "$"), (x + 197, y, "plain", 11, whole), (x + 203.5, y - 3, "plain", 7, cents)]
    return [(x, y, "bold", 11, name), *amount, (x, y + 13, "italic", 9, words)]


def ending_a_wrapped_description(x, y, name, words, price):
    first, _, rest = words.partition(" ")
    below = [(x, y + 13, "plain", 9, first), (x, y + 24, "plain", 9, f"{rest} {price}")]
    return [(x, y, "bold", 11, name), *(below if rest else [(x, y + 13, "plain", 9, f"{first} {price}")])]


def centred(x, y, name, words, price):
    lines = [("bold", 11, name), ("italic", 9, words), ("plain", 10, price)]
    return [
        (x + 110 - len(text) * size // 4, y + 13 * row, font, size, text)
        for row, (font, size, text) in enumerate(lines)
    ]


@pytest.mark.parametrize("card", [beside_the_name, split_in_runs, ending_a_wrapped_description, centred])
def test_two_columns_are_read_down_each(shop, card):
    runs = []
    for x, heading, dishes in [(40, "Soups", SOUPS), (330, "Cakes", CAKES)]:
        runs.append((x + (85 if card is centred else 0), 60, "bold", 18, heading))
        for index, dish in enumerate(dishes):
            runs += card(x, 100 + 55 * index, *dish)
    site = shop()
    (site.folder / "menu.pdf").write_bytes(pdf(runs))
    assert imported(site, "menu.pdf") == (AS_MARKDOWN, "6 prices: 6 on the menu, 0 not taken.")


def test_codes_sizes_and_extras_are_told_from_prices(shop):
    runs = [
        (40, 60, "bold", 18, "Pizza"),
        *[(300, 80, "plain", 9, "Small"), (360, 80, "plain", 9, "Large")],
        *[(40, 100, "bold", 11, "Orto (7,12)"), (300, 100, "plain", 11, "8.00"), (360, 100, "plain", 11, "11.00")],
        *[(40, 130, "bold", 11, "Faro A,G"), (300, 130, "plain", 11, "9.00"), (360, 130, "plain", 11, "12.00")],
        (40, 143, "plain", 9, "Add capers 0.70"),
        *[(40, 170, "bold", 11, "Rossa"), (300, 170, "plain", 11, "7.00"), (360, 170, "plain", 11, "10.00")],
        (40, 700, "plain", 8, "A = wheat, C = eggs, G = milk"),
    ]
    site = shop()
    (site.folder / "menu.pdf").write_bytes(pdf(runs))
    lines, _ = imported(site, "menu.pdf")
    assert [line for line in lines if line[0] in "#-"] == [
        "# Pizza",
        *["## Orto — Small 8.00 / Large 11.00", "- allergens: 7, 12"],
        *["## Faro — Small 9.00 / Large 12.00", "- allergens: wheat, milk"],
        "## Rossa — Small 7.00 / Large 10.00",
    ]
    assert re.search(r"menu.pdf\[page 1\]:\d+: 0.70 in", (site.content / "imports/menu-pdf-not-taken.txt").read_text())


PAGE = [(40, 60, "bold", 11, "Pea soup with mint"), (300, 60, "plain", 11, "4.50")]
LOCK = f"/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'11' * 32}> /U <{'22' * 32}> >>"


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (pdf([]), "is a scan"),
        (pdf(PAGE)[:60], "damaged"),
        (pdf(PAGE, trailer=LOCK), "locked"),
        (pdf(*[PAGE] * 70), "limit of 60 pages"),
        (pdf([(40, 60, "plain", 11, "We are closed on Mondays")]), "found no item"),
    ],
    ids=["scan", "cut", "locked", "long", "no-dishes"],
)
def test_a_bad_pdf_is_named_and_nothing_is_written(shop, data, said):
    site = shop()
    (site.folder / "menu.pdf").write_bytes(data)
    before = sorted(site.content.rglob("*"))
    result = site.run("import", "menu", "menu.pdf")
    assert (result.returncode, said in result.stderr) == (1, True), result.stderr
    assert sorted(site.content.rglob("*")) == before


def test_a_missing_poppler_is_named(shop, monkeypatch):
    site = shop()
    (site.folder / "menu.pdf").write_bytes(pdf(PAGE))
    assert shutil.which("pdftohtml")
    monkeypatch.setenv("PATH", str(site.folder))
    assert "apt-get install poppler-utils" in site.run("import", "menu", "menu.pdf").stderr


def paragraph(*texts, marks=""):
    runs = "<w:r><w:tab/></w:r>".join(f"<w:r><w:rPr>{marks}</w:rPr><w:t>{text}</w:t></w:r>" for text in texts)
    return f"<w:p>{runs}</w:p>"


def table(*rows):
    cells = ["".join(f"<w:tc>{paragraph(text)}</w:tc>" for text in row) for row in rows]
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


@pytest.mark.parametrize("titles", [[], [("Name", "Description", "Price")]])
def test_a_word_document_has_paragraphs_and_tables(shop, titles):
    large = '<w:b/><w:sz w:val="36"/>'
    soups = [paragraph(name, price, marks="<w:b/>") + paragraph(words, marks="<w:i/>") for name, words, price in SOUPS]
    body = "".join([paragraph("Soups", marks=large), *soups, paragraph("Cakes", marks=large), table(*titles, *CAKES)])
    site = shop()
    with zipfile.ZipFile(site.folder / "menu.docx", "w") as document:
        namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
        document.writestr("word/document.xml", f"<w:document {namespace}><w:body>{body}</w:body></w:document>")
    assert imported(site, "menu.docx") == (AS_MARKDOWN, "6 prices: 6 on the menu, 0 not taken.")
