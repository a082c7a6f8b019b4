"""Terms and ways to pay as owners write them, and what is said when they are wrong."""

import json

import pytest
from promptpay import qrcode as promptpay
from shops import carte

MENU = "# Mains\n## Burger — 9.00\n## Curry — 21.00\n# Sides\n## Fries — 3\n## Salad — 4\n"
IBAN = {"iban": "DE89370400440532013000", "holder": "Test"}
THAI = promptpay.generate_payload("0812345678")
LINK = {"link": "https://pay.example/"}
SETS = [{"categories": ["mains"]}]


def expect_fault(site, file, key, words):
    """The error is on the line that holds the key."""
    result = site.run("check")
    lines = (site.folder / "content" / file).read_text().splitlines()
    places = [f"{file}:{number}:" for number, line in enumerate(lines, 1) if key in line]
    errors = [line for line in result.stderr.splitlines() if "error:" in line]
    assert result.returncode == 1 and len(errors) == 1, result.stderr
    assert words in errors[0] and any(place in errors[0] for place in places), errors


@pytest.mark.parametrize(
    ("currency", "ordering", "key", "words"),
    [
        ("EUR", {"pay": IBAN | {"iban": "DE89370400440532013001"}}, "iban", "check digits"),
        ("EUR", {"pay": IBAN | {"iban": "0532013000"}}, "iban", "not an IBAN"),
        ("EUR", {"pay": IBAN | {"bic": "COBA"}}, "bic", "not a BIC"),
        ("EUR", {"pay": {"iban": IBAN["iban"]}}, "pay", "holder"),
        ("USD", {"pay": IBAN}, "iban", "sells in USD"),
        ("EUR", {"pay": IBAN | LINK}, "link", "two ways to pay"),
        ("THB", {"pay": {"emv": THAI.replace("812", "813")}}, "emv", "checksum"),
        ("THB", {"pay": {"emv": THAI[:-9]}}, "emv", "checksum"),
        ("THB", {"pay": {"emv": "0812345678"}}, "emv", "starts with 000201"),
        ("USD", {"pay": {"emv": THAI}}, "emv", "asks for THB, and the shop sells in USD"),
        ("USD", {"pay": [LINK | {"name": "A"}, LINK | {"name": "A"}]}, "{", "a name of its own"),
        ("USD", {"pay": [{"name": "Cash"}]}, "{", "doesn't say how to pay"),
        ("USD", {"pay": LINK | {"confirm": "paypal"}}, "confirm", "stripe"),
        (
            "USD",
            {"pay": {"link": "https://a.example/?prefilled_amount={amount}", "confirm": "stripe"}},
            "confirm",
            "{cents}",
        ),
        ("USD", {"pay": {"link": "https://paypal.me/shop/{cents}"}}, "link", "a hundred times"),
        ("USD", {"delivery": {"pickZone": True}}, "pickZone", "no zones"),
        ("USD", {"delivery": {"pickZone": True, "zones": [{"fee": 1}]}}, "{", "a name of its own"),
        ("USD", {"table": {"count": 2, "names": ["Bar"]}}, "count", "Keep just one"),
        ("USD", {"table": {"names": ["Bar", "Bar "]}}, "Bar ", "two tables"),
        ("USD", {"pickup": {"leadMinutes": "60 weeks"}}, "leadMinutes", "at most 366 days"),
    ],
)
def test_a_wrong_setting_is_named_with_its_line(shop, currency, ordering, key, words):
    settings = {"name": "Test", "currency": currency, "ordering": ordering}
    site = shop().write("menu/a.md", MENU).write("site.json", json.dumps(settings, indent=2))
    expect_fault(site, "site.json", key, words)


@pytest.mark.parametrize(
    ("offer", "key", "words"),
    [
        ({"percent": 10, "on": {"except": {"categories": ["mains", "sides"]}}}, "except", "leaves no dish"),
        ({"free": 1, "sets": [{"items": ["curry"], "except": SETS[0]}]}, "except", "leaves no dish"),
        ({"percent": 10, "on": {"except": {"items": ["cury"]}}}, "cury", "Did you mean 'curry'"),
        ({"sets": SETS, "price": 5, "cheapest": 1}, "cheapest", "Add 'percent'"),
        ({"sets": SETS, "percent": 5, "cheapest": 2}, "cheapest", "1"),
        ({"percent": 5, "times": 1}, "times", "'times' is for a deal"),
        ({"sets": SETS, "percent": 5, "free": 1}, "{", "Give just one"),
        ({"sets": SETS, "percent": 5, "cap": 1}, "cap", "two kinds of offer"),
    ],
)
def test_a_wrong_offer_is_named_with_its_line(shop, offer, key, words):
    site = shop().write("menu/a.md", MENU).write("offers.json", json.dumps([{"name": "A"} | offer], indent=2))
    expect_fault(site, "offers.json", key, words)


@pytest.mark.parametrize("reward", [{"free": 1}, {"price": 0}, {"percent": 100}, {"percent": 100, "cheapest": 1}])
@pytest.mark.parametrize(("count", "total"), [(7, "21.00"), (8, "21.00"), (16, "45.00")])
def test_a_gift_is_one_however_it_is_written(shop, reward, count, total):
    gift = {"name": "Free fries", "minimum": 20, "sets": [{"items": ["fries"]}]} | reward
    sale = {"id": "1", "date": "2026-03-13", "mode": "pickup", "lines": [{"item": "fries", "quantity": count}]}
    site = shop().write("menu/a.md", MENU).write("offers.json", [gift]).write("purchases/a.json", sale)
    assert json.loads(site.run("receipt", "content/purchases/a.json", "--format", "json").stdout)["total"] == total


@pytest.mark.parametrize("order", ["best", "file"])
def test_only_in_the_order_of_the_file_can_one_offer_hide_another(shop, order):
    site = shop().write("menu/a.md", MENU).configure(pricing={"offerOrder": order})
    site.write("offers.json", [{"name": "A", "percent": 5}, {"name": "B", "amount": 1}])
    assert ("'A' comes first" in site.run("check").stderr) == (order == "file")


def test_a_step_that_fits_no_quantity_is_named_with_its_line(shop):
    site = shop().write("menu/a.md", "## Bun — 1\n\n- quantity: {min: 7, max: 11, step: 6}")
    expect_fault(site, "menu/a.md", "step", "no quantity from 7 to 11 is a multiple of 6")


@pytest.mark.parametrize("written", ["de89 3704 0044 0532 0130 00", "IBAN: DE89\xa03704-0044 0532 0130 00\u200b"])
def test_an_iban_may_be_written_as_it_was_copied(shop, written):
    site = shop().write("menu/a.md", MENU).configure(currency="EUR", ordering={"pay": IBAN | {"iban": written}})
    assert f'"{IBAN["iban"]}"' in (site.build().public / "prices/shop.js").read_text()


@pytest.mark.parametrize(
    ("currency", "step", "is_doubted"),
    [("USD", 1, False), ("USD", 5, True), ("BRL", 5, True), ("SEK", 1, False), ("MXN", 50, True), ("KRW", 100, False)],
)
def test_a_cash_step_that_is_larger_than_any_smallest_coin_gets_a_warning(shop, currency, step, is_doubted):
    site = shop().write("menu/a.md", "## Bun — 2").configure(currency=currency, pricing={"cashStep": step})
    result = site.run("check")
    assert result.returncode == 0 and ("For 5 cents" in result.stderr) == is_doubted


def test_a_groups_price_holds_for_dishes_as_choices_and_except_for_their_list(shop):
    options = "[{name: Side, price: 1.50, from: {except: {categories: [mains, sets], items: [salad]}}}]"
    site = shop().write("menu/a.md", MENU + f"# Sets\n## Plate — 10\n- options: {options}")

    def priced(side):
        line = {"item": "plate", "choices": {"side": side}}
        (site.folder / "sale.json").write_text(json.dumps({"id": "1", "date": "2026-03-13", "lines": [line]}))
        return site.run("receipt", "sale.json", "--format", "json")

    assert json.loads(priced("fries").stdout)["total"] == "11.50"
    assert priced("salad").returncode == 1


def test_choices_are_not_given_away_under_a_price_that_cant_be_read(shop):
    site = shop().write("menu/a.md", "## Base — 10\n- options: [{name: Top, min: 0, price: dear, choices: [Ham]}]")
    result = site.run("generate")
    assert result.returncode == 0 and "a.md:2:" in result.stderr
    assert '"soldOut":true' in (site.public / "prices/0.js").read_text()


@pytest.mark.parametrize(("currency", "follows"), [("EUR", True), ("GBP", True), ("PLN", True), ("USD", False)])
def test_a_new_shop_in_europe_starts_with_a_fee_whose_tax_follows_the_goods(tmp_path, currency, follows):
    assert carte("init", ".", "--starter", "pizzeria", "--currency", currency, cwd=tmp_path).returncode == 0
    delivery = json.loads((tmp_path / "content/site.json").read_text())["ordering"]["delivery"]
    assert (delivery.get("taxes") == "follow") == follows
    assert carte("generate", "--strict", cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(("code", "is_warned"), [("LS1 LS2", True), ("LS1-LS6", True), ("LS1 2AB", False)])
def test_districts_that_run_together_get_a_warning(shop, code, is_warned):
    site = shop().configure(ordering={"pickup": {}, "delivery": {"postcodes": [code]}})
    result = site.write("menu/a.md", "## Tea — 2").run("check")
    assert result.returncode == 0 and ("is read as one postcode" in result.stderr) == is_warned
