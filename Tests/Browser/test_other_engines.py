"""An order, the board and printing, in Firefox and in WebKit."""

import re
import subprocess
from io import BytesIO

import pytest
from engines import firefox, print_in_firefox, print_in_webkit, webkit
from kitchen import Service, expect_state
from paper import pages_of
from PIL import Image, ImageStat

each_engine = pytest.mark.parametrize("engine", [firefox, webkit])


def order_a_burger(window, url):
    window.goto(url)
    window.click('[data-card="fries"] [data-add]')
    window.click('[data-card="burger"] [data-add]')
    window.click("[data-sheet] [data-choice]")
    window.click('[data-sheet] [type="submit"]')
    window.click(".cart-bar")
    window.expect_text('[data-slot="to-pay"]', "$12.74")
    window.type('[name="name"]', "Test Customer")
    window.type('[name="phone"]', "555 0100")
    window.click('[data-checkout] [type="submit"]')
    return window.element('[data-sending] [data-slot="reference"]').text


@each_engine
def test_an_order_reaches_the_board_and_is_answered(shop, visitor, relay, engine):
    service = Service(shop(), visitor, relay)
    with engine() as window:
        reference = order_a_burger(window, service.url)
        window.element('[data-order-state="sent"]')
        # Its keys and messages are the same as Chromium's.
        other_board = service.board()
        expect_state(other_board, reference, "new")
        window.element('[data-order-state="received"]')

        window.goto(service.url + "kitchen/" + service.keys.pairing)
        ticket = f'[data-ticket="{reference}"]'
        window.expect_text(ticket, "Bacon")
        for action, state in [("accept", "accepted"), ("ready", "ready")]:
            window.click(f'{ticket} [data-action="{action}"]')
            expect_state(other_board, reference, state)
        # The other board hears of this only with the next message.
        window.click(f'{ticket} [data-action="done"]')
        window.click("[data-closing] summary")
        window.expect_text('[data-figures-of="all"]', "$12.74")


@each_engine
def test_only_the_chosen_radio_looks_chosen_in_the_dark(shop, engine):
    with engine(is_dark=True) as window:
        window.goto(shop("sample").build().url + "item/ceylon-black-tea/")
        assert window.evaluate("body", "matchMedia('(prefers-color-scheme: dark)').matches")

        def brightness(value):
            selector = f'input[value="{value}"]'
            window.evaluate(selector, "element.scrollIntoView({ block: 'center', behavior: 'instant' })")
            return ImageStat.Stat(Image.open(BytesIO(window.element(selector).screenshot_as_png)).convert("L")).mean[0]

        assert brightness("hot") + 20 < brightness("iced")


def codes_in(file):
    # With six codes on a page, zbar misses one now and then at any one resolution.
    for resolution in ["90", "120", "150"]:
        subprocess.run(["pdftoppm", "-r", resolution, "-png", file, f"{file.with_suffix('')}-{resolution}"], check=True)
    pictures = file.parent.glob(f"{file.stem}-*.png")
    return set(subprocess.check_output(["zbarimg", "--nodbus", "-q", "--raw", *pictures], text=True).split())


@pytest.mark.parametrize("print_pages", [print_in_firefox, print_in_webkit])
def test_paper_has_columns_whole_cards_and_no_stranded_heading(shop, tmp_path, print_pages):
    dishes = [
        f"# Course{n}x\n" * (n % 3 == 0) + f"## Start{n}x — 3\n{'words ' * (n % 20)}End{n}x\n" for n in range(120)
    ]
    site = shop().write("menu/a.md", "".join(dishes))
    site.configure(url="https://example.com/", ordering={"table": {"count": 12}}).build()
    print_pages(
        (f"{site.url}{page}/", paper, tmp_path / f"{page}{paper}.pdf")
        for page in ["print", "qr"]
        for paper in ["A4", "Letter"]
    )
    for paper in ["A4", "Letter"]:
        pages = pages_of(tmp_path / f"print{paper}.pdf", "-layout")
        assert len(pages) > 2 and re.search(r"Start0x.*Start\d+x", pages[0])
        for text in pages:
            starts = set(re.findall(r"Start(\d+)x", text))
            assert starts == set(re.findall(r"End(\d+)x", text))
            assert starts >= set(re.findall(r"Course(\d+)x", text))

        cards = pages_of(tmp_path / f"qr{paper}.pdf", "-layout")
        assert [(text.count("Shop"), text.count("Scan to order")) for text in cards] == [(6, 6), (6, 6), (1, 1)]
        assert len(codes_in(tmp_path / f"qr{paper}.pdf")) == 13
