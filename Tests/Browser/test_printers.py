"""Tickets print by themselves. The printers are stand-ins, whose bytes are decoded to pictures."""

from kitchen import MENU, Service, act, enter_order, expect_state, open_tool, ticket, wait_on
from PIL import ImageChops
from playwright.sync_api import expect
from printers import USB_PRINTER, escpos_slips

STATIONS = (
    MENU.replace("# Drinks", "# Drinks\n- station: bar")
    + "## 珍珠奶茶 — 4\n- id: tea\n## عصير ليمون — 3\n- id: juice\n"
)


def start_printing(board):
    open_tool(board, "devices")
    board.check('[name="prints"]')


def test_one_board_prints_each_accepted_order_once_and_a_fault_is_loud(shop, visitor, relay, printer):
    counter, bar = printer(), printer()
    printers = [{"address": counter.url}, {"address": bar.url.removeprefix("http://"), "station": "Bar"}]
    service = Service(shop(), visitor, relay, kitchen={"printers": printers}, menu=STATIONS)
    board, other = service.board(), service.board()
    start_printing(other)
    enter_order(other, "fries")
    wait_on(other, lambda: counter.slips)
    expect(board.locator("[data-ticket]")).to_have_count(1)
    start_printing(board)
    expect(other.locator('[name="prints"]')).not_to_be_checked()

    reference = enter_order(other, "burger", "tea", name="A caller")
    wait_on(board, lambda: len(counter.slips) == 2 and bar.slips)
    enter_order(other, "juice")
    wait_on(board, lambda: len(counter.slips) == 3 and len(bar.slips) == 2)
    assert {slip.width for slip in counter.slips + bar.slips} == {512}
    # The bar's slips have one line each, in two scripts.
    assert bar.slips[0].height == bar.slips[1].height < counter.slips[1].height
    lines = [slip.crop((0, slip.height - 44, 512, slip.height)) for slip in bar.slips]
    assert ImageChops.difference(*lines).getbbox()

    # A reload before the printer's answer would rightly leave a warning about that slip.
    wait_on(board, lambda: '"trouble":"sending"' not in board.evaluate("Object.values(localStorage).join()"))
    board.reload()
    act(board, reference, "undo")
    act(board, reference, "accept")
    counter.code, bar.is_off = "EPTR_REC_EMPTY", True
    unprinted = enter_order(board, "tea")
    expect_state(other, unprinted, "accepted")
    warning = f"Not printed: {unprinted}. The printer is out of paper. bar: The printer does not answer."
    expect(board.locator("[data-notices]")).to_contain_text(warning)
    board.reload()
    expect(board.locator("[data-notices]")).to_contain_text(warning)
    assert (len(counter.slips), len(bar.slips)) == (3, 2)

    counter.code, bar.is_off = "", False
    board.click("h1")
    board.click("[data-print-again]")
    wait_on(board, lambda: (len(counter.slips), len(bar.slips)) == (4, 3))
    expect(board.locator("[data-notices]")).not_to_contain_text("Not printed")
    act(other, reference, "print")
    wait_on(other, lambda: len(counter.slips) == 5)
    assert counter.slips[4].tobytes() == counter.slips[1].tobytes()


def test_a_usb_printer_gets_pictures_and_reports_its_paper(shop, visitor):
    board = Service(shop(), visitor).board()
    board.add_init_script(USB_PRINTER)
    board.reload()
    board.click("h1")
    start_printing(board)
    board.click("[data-usb-printer]")
    board.select_option("[data-paper-width]", "58")
    enter_order(board, "burger", name="\x1b@\x1dV")

    def slips():
        return escpos_slips(bytes(board.evaluate("usbPrinter.bytes")))

    wait_on(board, slips)
    board.evaluate("usbPrinter.status = 0x32")
    enter_order(board, "fries")
    expect(board.locator("[data-notices]")).to_contain_text("The printer is out of paper.")
    [slip] = slips()
    assert slip.width == 360 and slip.getextrema() == (0, 255)


def test_with_no_printer_the_browser_prints(shop, visitor):
    service = Service(shop(), visitor)
    board = service.board()
    board.evaluate("""() => {
        window.printed = [];
        window.print = () => printed.push(document.querySelector("[data-slips]").textContent);
    }""")
    enter_order(board, "burger")
    start_printing(board)
    board.fill("[data-paste] input", service.link("LINKED"))
    board.press("[data-paste] input", "Enter")
    act(board, "LINKED", "accept")
    wait_on(board, lambda: board.evaluate("printed.length"))
    [text] = board.evaluate("printed")
    assert "LINKED" in text and "1 × Fries" in text and "Burger" not in text
    board.emulate_media(media="print")
    expect(board.locator("[data-slips]")).to_be_visible()
    expect(ticket(board, "LINKED")).to_be_hidden()
