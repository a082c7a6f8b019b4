"""What a customer does, by the page hooks."""

from playwright.sync_api import expect

SHEET = "[data-sheet]"

# One line from each shop's menu: item, choices, quantity, and the order's total.
ORDERS = {
    "cupcakes": ("cupcakes", {"flavor": "rainbow", "special": "yes", "extras": ["frosting", "sprinkles"]}, 3, "$12.00"),
    "diner": ("burger", {}, 6, "$52.01"),
    "pizzeria": ("salami", {"size": "groß", "belag": ["pilze", "oliven", "parmaschinken"]}, 2, "33,00\xa0€"),
    "tea": ("ceylon", {"ice": "less", "sugar": "30", "size": "l", "pearls": "add"}, 2, "$90"),
}


def choice(page, group, value):
    return page.locator(f'form[data-item] input[name="{group}"][value="{value}"]')


def choices_of(choices):
    return [(group, one) for group, value in choices.items() for one in (value if isinstance(value, list) else [value])]


def amount(page, hook):
    return page.locator(f'[data-amount="{hook}"]')


def add(page, url, item, choices=None, quantity=None, note=None):
    """Adds from the item's own page."""
    page.goto(f"{url}item/{item}/index.html")
    for group, value in choices_of(choices or {}):
        choice(page, group, value).check()
    if quantity:
        page.fill('form[data-item] [name="quantity"]', str(quantity))
    if note:
        page.fill("[data-note]", note)
    page.click('form[data-item] [type="submit"]')
    expect(page.locator("[data-toast]")).to_have_attribute("data-open", "")


def fill_details(page):
    details = {
        "name": "Test Customer",
        "phone": "555 0100",
        "street": "1 Test Road",
        "city": "Testville",
        "postcode": "12345",
    }
    expect(page.locator("[data-checkout]")).to_be_visible()
    for name, value in details.items():
        field = page.locator(f'[data-checkout] [name="{name}"]')
        if field.is_visible():
            field.fill(value)


def check_out(page, url):
    page.goto(url + "cart/")
    fill_details(page)
    submit(page)


def submit(page):
    page.click('[data-checkout] [type="submit"]')


def start_changing(page, url):
    """Opens the latest order for a change, which keeps the order's time.

    A test with a real clock must order for a later time, since the earliest one can pass during the test.
    """
    page.goto(url + "orders/")
    page.click("[data-entry] summary")
    page.click("[data-change]")
    page.wait_for_url("**/cart/**")


def swipe(page, selector, dx=0, dy=0):
    """Drags a real touch from near the element's top centre."""
    element = page.locator(selector).first
    page.wait_for_function("() => document.getAnimations().length === 0")
    box = element.bounding_box()
    x, y = box["x"] + box["width"] / 2 - dx / 2, max(box["y"], 0) + 30
    touch = page.context.new_cdp_session(page)
    for step in range(9):
        point = {"x": x + dx * step / 8, "y": y + dy * step / 8}
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
