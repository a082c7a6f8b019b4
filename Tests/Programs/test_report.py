import csv
import json
import random
from decimal import Decimal

import pytest

SUMS = ["subtotal", "discount", "charges", "tax", "net", "total", "tip", "due"]
NAMES = ["Tea", "=HYPERLINK(1)", '茶, "hot"', "<script>alert(1)</script>", "007"]


def random_purchase(dice, number):
    lines = [
        {"name": name, "price": str(Decimal(dice.randint(1, 2000)) / 100), "quantity": dice.choice([1, 2, 7, -1])}
        for name in dice.sample(NAMES, dice.randint(1, 3))
    ]
    return {
        "id": str(number),
        "date": f"2026-{dice.randint(2, 4):02}-{dice.randint(1, 28):02}T{dice.randint(8, 22):02}:30",
        "taxes": [{"id": "vat", "name": "VAT", "rate": dice.choice([7, 19])}],
        "lines": lines,
        "discounts": [{"percent": dice.choice([0, 10])}],
        "charges": [{"amount": dice.choice([0, 2])}],
        "tip": {"amount": dice.choice([0, 1])},
        "payment": dice.choice(["cash", "Cash", "card", None]),
        "mode": dice.choice(["pickup", "table", None]),
    }


@pytest.fixture
def site(shop):
    dice = random.Random(1)
    purchases = [random_purchase(dice, number) for number in range(120)]
    return shop().configure(pricing={"cashStep": 0.05}).write("purchases/all.json", purchases)


def report(site, *options):
    result = site.run("report", "--format", "json", *options)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def total(rows, name):
    return sum(Decimal(row[name]) for row in rows)


def test_a_very_large_file_of_purchases_gives_the_same_report_and_errors(site):
    small = report(site, "--by", "item")
    file = site.content / "purchases/all.json"
    file.write_text(" " * (17 << 20) + "\n" + file.read_text())
    assert report(site, "--by", "item") == small
    site.replace("purchases/all.json", '"quantity": 7', '"quantity": "seven"')
    assert "all.json:2:" in site.run("report").stderr


def test_the_sums_are_those_of_the_receipts(site):
    printed = site.run("receipt", "content/purchases/all.json", "--format", "json").stdout
    receipts = [json.loads(line) for line in printed.splitlines()]
    whole = report(site)
    assert whole["orders"] == 120 and all(Decimal(whole[name]) == total(receipts, name) for name in SUMS)
    assert sorted(tax["rate"] for tax in whole["taxes"]) == ["19", "7"]
    assert total(whole["taxes"], "amount") == Decimal(whole["tax"])

    keys = {"month": ["2026-02", "2026-03", "2026-04"], "mode": ["pickup", "table"]}
    for grouping, expected in (keys | {"payment": ["card", "cash", "unknown"]}).items():
        groups = report(site, "--by", grouping)["groups"]
        assert [group["key"] for group in groups] == expected
        assert total(groups, "orders") == 120 and total(groups, "total") == Decimal(whole["total"])
    items = report(site, "--by", "item")["groups"]
    assert total(items, "total") == Decimal(whole["subtotal"]) - Decimal(whole["discount"])


def test_both_dates_are_included(site):
    days = report(site)["groups"][3:9]
    assert report(site, "--from", days[0]["key"], "--to", days[-1]["key"])["groups"] == days
    assert report(site, "--from", "2030-01-01")["total"] == "0.00"


@pytest.mark.parametrize("options", ["--from 03/04/2026", "--to 2026-02-30", "--from 2026-03-02 --to 2026-03-01"])
def test_a_wrong_date_is_wrong_usage(shop, options):
    assert shop().run("report", *options.split()).returncode == 2


def test_currencies_stay_apart_and_a_change_counts_once(shop):
    sale = {"id": "1", "date": "2026-03-13", "lines": [{"item": "tea", "name": "Tea", "price": 4, "quantity": 0.25}]}
    purchases = [sale | {"id": "2", "currency": "JPY"}, sale | {"tip": {"amount": 9}}, sale | {"change": 1}]
    whole = report(shop().write("purchases/a.json", purchases), "--by", "item")
    assert (whole["currency"], whole["orders"], whole["due"]) == ("USD", 1, "1.00")
    assert whole["groups"] == [{"key": "tea", "name": "Tea", "orders": 1, "quantity": 0.25, "total": "1.00"}]
    assert [(other["currency"], other["due"]) for other in whole["otherCurrencies"]] == [("JPY", "1")]


def test_sums_beyond_any_shop_are_refused(shop):
    lines = [{"name": "Gold", "price": 9_999_999, "quantity": 9999}] * 1000
    purchases = [{"id": str(number), "date": "2026-03-13", "lines": lines} for number in range(11)]
    result = shop().write("purchases/a.json", purchases).run("report")
    assert result.returncode == 1 and "too large" in result.stderr


def test_names_stay_text_in_a_spreadsheet(site):
    text = site.run("report", "--by", "item", "--format", "csv").stdout
    assert text.startswith("\ufeffitem,currency,orders,quantity,total\n")
    names = {row[0] for row in list(csv.reader(text.splitlines()))[1:]}
    assert names == {"Tea", "'=HYPERLINK(1)", '茶, "hot"', "<script>alert(1)</script>", "'007"}


def test_the_text_names_the_takings(site):
    assert f"${Decimal(report(site)['total']):,}" in site.run("report").stdout.split("Takings")[1].splitlines()[0]


def test_the_page_is_one_private_file_with_three_charts(site, page, tmp_path):
    (tmp_path / "report.html").write_text(site.run("report", "--format", "html").stdout)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "report.html").as_uri())
    assert page.locator("h2").all_inner_texts() == ["Takings by day", "Busy hours", "Best sellers"]
    assert len(requests) == 1 and page.locator("script").count() == 0 and NAMES[3] in page.inner_text("ol")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert not any("report" in path.name for path in site.build().public.rglob("*"))
