import pytest
from customer import ORDERS, SHEET, amount, choice, choices_of
from playwright.sync_api import expect
from shops import SHOPS


@pytest.fixture(params=["page", "sheet"])
def open_item(request, shop, page):
    def open_form(name, item):
        url = shop(name).build().url
        page.goto(url + (f"item/{item}/" if request.param == "page" else ""))
        if request.param == "sheet":
            page.tap(f'[data-card="{item}"] [data-details]')
            expect(page.locator(SHEET)).to_be_visible()

    return open_form


@pytest.mark.parametrize("way", ["touch", "keyboard"])
@pytest.mark.parametrize("name", SHOPS)
def test_each_shop_can_be_ordered_from(shop, page, name, way):
    item, choices, quantity, total = ORDERS[name]

    def use(control, key):
        control.tap() if way == "touch" else control.press(key)

    page.goto(shop(name).build().url)
    use(page.locator(f'[data-card="{item}"] [data-details]'), "Enter")
    for group, value in choices_of(choices):
        expect(choice(page, group, value)).to_be_visible()
        use(choice(page, group, value), "Space")
    for _ in range(quantity - int(page.input_value('[name="quantity"]'))):
        use(page.locator('[data-step="1"]'), "Enter")
    use(page.locator(f'{SHEET} [type="submit"]'), "Enter")
    page.wait_for_function("() => history.state === null")
    use(page.locator(".cart-bar"), "Enter")
    expect(amount(page, "total")).to_have_text(total)


def test_hot_clears_and_disables_large(open_item, page):
    open_item("tea", "ceylon")
    large = choice(page, "size", "l")
    expect(amount(page, "line")).to_have_text("$30")
    large.tap()
    expect(amount(page, "line")).to_have_text("$40")
    choice(page, "ice", "hot").tap()
    expect(large).to_be_disabled()
    expect(large).not_to_be_checked()
    expect(large.locator("..")).to_contain_text("熱")
    expect(amount(page, "line")).to_have_text("$35")
    choice(page, "ice", "less").tap()
    expect(large).to_be_enabled()


def test_a_fixed_choice_stands_alone_and_chosen(open_item, page):
    open_item("tea", "latte")
    expect(page.locator('[name="sugar"]')).to_have_count(1)
    expect(choice(page, "sugar", "50")).to_be_checked()


def test_special_requests_show_and_clear_the_extras(open_item, page):
    open_item("cupcakes", "cupcakes")
    special, frosting = choice(page, "special", "yes"), choice(page, "extras", "frosting")
    expect(frosting).to_be_hidden()
    special.tap()
    frosting.tap()
    expect(amount(page, "line")).to_have_text("$9.00")
    special.tap()
    expect(frosting).to_be_hidden()
    expect(amount(page, "line")).to_have_text("$6.00")
    special.tap()
    expect(frosting).not_to_be_checked()


def test_the_stepper_keeps_to_the_range(open_item, page):
    open_item("cupcakes", "cupcakes")
    quantity = page.locator('[name="quantity"]')
    page.locator('[data-step="-1"]').press("Enter")
    expect(quantity).to_have_value("3")
    quantity.fill("25")
    quantity.blur()
    expect(quantity).to_have_value("20")
    expect(page.locator('[data-slot="problem"]')).to_have_text("Sold in quantities from 3 to 20")
    expect(amount(page, "line")).to_have_text("$40.00")


def test_a_full_group_disables_the_rest_and_the_cheapest_is_free(open_item, page):
    open_item("pizzeria", "salami")
    for group, value in choices_of(ORDERS["pizzeria"][1]):
        choice(page, group, value).tap()
    expect(choice(page, "belag", "sardellen")).to_be_disabled()
    expect(amount(page, "line")).to_have_text("16,50\xa0€")


def test_a_missing_group_is_named_and_focused(open_item, page):
    open_item("tea", "ceylon")
    choice(page, "ice", "less").tap()
    page.tap('form[data-item] [type="submit"]')
    expect(page.locator('[data-slot="problem"]')).to_contain_text("甜度")
    expect(choice(page, "sugar", "full")).to_be_focused()
    expect(page.locator("[data-cart-count]").first).to_be_empty()
