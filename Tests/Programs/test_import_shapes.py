"""Other systems' files: the cases in Fixtures/imports, and others of their kinds."""

import json
import re
import shutil
from decimal import Decimal

import pytest
from shops import FIXTURES


def on_sale(site):
    categories = json.loads((site.build().public / "menu.json").read_text())["categories"]
    return [item | {"category": c["name"]} for c in categories for item in c["items"] if not item["soldOut"]]


def takings(site):
    report = json.loads(site.run("report", "--format", "json").stdout)
    return report["orders"], report["total"]


def written(site):
    text = "".join(file.read_text() for file in site.content.glob("menu/*.md"))
    return " | ".join(line for line in text.splitlines() if line and not line.startswith("<!--"))


@pytest.mark.parametrize("case", sorted(path.name for path in (FIXTURES / "imports").iterdir()))
def test_the_cases(shop, case):
    site = shop()
    shutil.copytree(FIXTURES / "imports" / case, site.folder, dirs_exist_ok=True)
    (site.folder / "site.json").replace(site.content / "site.json")
    expected = json.loads((site.folder / "expected.json").read_text())
    result = site.run(*expected["command"])
    assert result.returncode == 0, result.stderr
    if "orders" in expected:
        assert takings(site) == (expected["orders"], expected["total"])
        return

    listed = on_sale(site)
    items = {item["name"]: item for item in listed}
    prices = [(name.split(". ")[-1], Decimal(price)) for name, price in expected["items"].items()]
    assert sorted((item["name"], Decimal(item["price"])) for item in listed) == sorted(prices)
    for category, names in expected.get("categories", {}).items():
        assert {items[name]["category"] for name in names} == {category}
    page = (site.public / "index.html").read_text()
    for kind in ["diets", "allergens"]:
        for name, wanted in expected.get(kind, {}).items():
            card = re.search(rf'<[^<]* data-card="{items[name]["id"]}"[^>]*>', page)[0]
            found = "".join(re.findall(rf' data-{kind}="([^"]*)"', card)).split()
            implied = {"vegetarian"} if "vegan" in wanted else set()
            assert set(found) == set([] if wanted == "none" else wanted) | implied
    for name, sizes in expected.get("sizes", {}).items():
        heading = re.search(f"## {re.escape(name)} — [^|]*", written(site))[0].replace(",", ".")
        assert all(re.search(f"{size.replace(',', '.')}:? {price}", heading) for size, price in sizes.items())
    for name, text in expected.get("descriptions", {}).items():
        assert text in re.search(f"## {re.escape(name)} — [^#]*", written(site))[0]


SHOPIFY = """Handle,Title,Body (HTML),Type,Tags,Option1 Name,Option1 Value,Variant Price,Variant Compare At Price,Status
a,Beans,<p>Dark &amp; sweet</p>,Coffee,vegan,Bag,250 g,9.00,12.00,active
a,,,,,,1 kg,30.00,,
a,,,,,,,,,
b,Mug,,Gifts,,Title,Default Title,8.00,,active
c,Secret,,Gifts,,Size,S,1.00,,draft
c,,,,,,L,2.00,,
"""
SQUARE = """Token,Item Name,Variation Name,Categories,Price,Sellable,Enabled Pier,Current Quantity Pier
t1,Tea,Regular,Drinks,2.00,Y,Y,0
t2,Bun,Regular,,1.00,Y,Y,4
t3,Flour,Regular,,1.00,N,Y,
t4,Jam,Regular,,1.00,Y,N,
"""
TOAST = "Item ID,GUID,Name,Base Price,Archived,Modifier\n1,a,Pie,4.00,No,No\n2,b,Egg,1.00,No,Yes\n3,c,Old,2.00,Yes,No\n"
CARDS = """<html><head><title>Menu 2.50</title></head><body><nav>Call 555.01</nav><h2>Soups</h2>
<div><h3>Pea</h3><p>With mint</p><span class="price">4</span><button>Add</button></div>
<div><h3>Leek</h3><p>With cream</p><del>$6.00</del> <span class="price">S $5.00 / L $7.00</span></div>
<h2>Drinks</h2><table><tr><td>12.</td><td>Caf&eacute;</td><td>$2.00</td></tr></table><script>x = "Tea 1.00"</script>
"""


@pytest.mark.parametrize(
    ("name", "text", "said", "menu"),
    [
        (
            "a.csv",
            SHOPIFY,
            "from Shopify",
            "# Coffee | ## Beans — 250 g 9.00 / 1 kg 30.00 | Dark & sweet | - diets: vegan | # Gifts | ## Mug — 8.00",
        ),
        ("a.csv", SQUARE, "from Square", "# Drinks | ## Tea — 2.00 | # A | ## Bun — 1.00"),
        (
            "a.csv",
            "Item,Price,Status\nTea,2,Available\nBun,3,Sold out\nEel,4,Discontinued\n#REF!,5,\n",
            "a formula's error",
            "# A | ## Tea — 2.00 | ## Bun — 3.00 | - sold out: yes",
        ),
        (
            "a.html",
            '<h2>Cakes</h2><ul><li>Tart <span class="price">$4<sup>50</sup></span></li><li hidden>Old $1.00</li></ul>',
            "",
            "# Cakes | ## Tart — 4.50",
        ),
        (
            "a.csv",
            "Coffee,,\nItem,Small,Large\nLatte,3,4\n,,\nWine,,\nItem,Cost,Price\nRioja,2,7\n",
            "",
            "# Coffee | ## Latte — Small 3.00 / Large 4.00 | # Wine | ## Rioja — 7.00",
        ),
        ("a.csv", "Item,Price\nTea,2\nProduct,Cost\nFlour,18\n", "costs and no prices", "# A | ## Tea — 2.00"),
        ("a.csv", "Item,Price,\n,Small,Large\nTea,2,3\n", "", "# A | ## Tea — Small 2.00 / Large 3.00"),
        ("a.csv", "Item,Price,Contains\nBun,2,gluten\n", "", "# A | ## Bun — 2.00 | - allergens: gluten"),
        ("a.csv", "Item,Price,Contains\nBun,2,love\n", "", "# A | ## Bun — 2.00"),
        ("a.csv", "Item,Price,Milk,Soy\nBun,2,x,\n", "", "# A | ## Bun — 2.00 | - allergens: Milk, unknown"),
        (
            "a.csv",
            "Token,Item Name,Price,Price Pier\na,Tea,2,2.20\nb,Bun,1,\n",
            "'Price Pier'",
            "# A | ## Tea — 2.20 | ## Bun — 1.00",
        ),
        (
            "a.json",
            '{"categories": [{"id": 1, "name": "Hot"}, {"id": 2, "name": "Old", "isActive": false}],'
            '"items": [{"name": "Tea", "price": 2, "category_id": 1, "allergens": {"milk": true, "soy": false}},'
            '{"name": "Grog", "price": 5, "category_id": 2}], "modifiers": [{"name": "Shot", "price": 1}]}',
            "holds no dishes",
            "# Hot | ## Tea — 2.00 | - allergens: milk",
        ),
        (
            "a.json",
            '{"allergens": [{"id": 1, "name": "milk"}], "items": [{"name": "Tea", "price": 2, "allergen_ids": [1]}]}',
            "",
            "# A | ## Tea — 2.00 | - allergens: milk",
        ),
        (
            "a.html",
            '<h2>Cakes</h2><ul><li>Tart <span class="price">$4.50</span></li><li>Flan $4.00 (sold out)</li></ul>',
            "",
            "# Cakes | ## Tart — 4.50 | ## Flan — 4.00 | - sold out: yes",
        ),
        ("a.csv", TOAST, "from Toast", "# A | ## Pie — 4.00 | - id: 1"),
        ("a.csv", "Name,Price,Published\nTea,2,checked\nPie,3,\n", "from Airtable", "# A | ## Tea — 2.00"),
        ("a.csv", "Name,Price,In stock\nTea,2,0\nPie,3,7\n", "a count", "# A | ## Tea — 2.00 | ## Pie — 3.00"),
        ("a.csv", "Name,Cost,Sale price,Purchase price\nTea,1,2,1\n", "'Sale price'", "# A | ## Tea — 2.00"),
        ("a.csv", "Name,Price,Spicy\n7. Dal,2,Medium\n", "", "# A | ## Dal — 2.00 | - number: 7 | - spice: 2"),
        ("a.csv", "Name,Price\nSOUPS,\nPea,2\nPIES,\nEel,3\n", "", "# SOUPS | ## Pea — 2.00 | # PIES | ## Eel — 3.00"),
        ("a.csv", "Tea;2,50\nPie;3\n", "no header row", "# A | ## Tea — 2.50 | ## Pie — 3.00"),
        (
            "a.json",
            '{"records": [{"id": "rec1", "fields": {"Name": "Tea", "Price": 2}}], "offset": "x"}',
            "only one page",
            "# A | ## Tea — 2.00",
        ),
        (
            "a.yaml",
            "allergens: {1: milk}\nitems:\n- {name: {de: Tee, en: Tea}, price: 2, allergens: [1, 9]}\n",
            "which allergens 9",
            "# A | ## Tea — 2.00 | - allergens: milk, 9",
        ),
        (
            "a.html",
            CARDS,
            "",
            "# Soups | ## Pea — 4.00 | With mint | ## Leek — S 5.00 / L 7.00 | With cream"
            " | # Drinks | ## Café — 2.00 | - number: 12",
        ),
    ],
)
def test_other_files_of_those_kinds(shop, name, text, said, menu):
    site = shop().write(f"../{name}", text)
    result = site.run("import", "menu", name)
    assert result.returncode == 0 and said in result.stdout + result.stderr, result.stderr
    assert written(site) == menu and "First dishes: " in result.stdout


@pytest.mark.parametrize(
    ("name", "text", "advice"),
    [
        ("a.csv", "Name,Cost\nTea,0\nPie,0.00\n", "--column price="),
        ("a.csv", "Name,Price\nTea,250\nPie,420\nStew,1290\n", "--cents"),
        ("a.txt", "- name: Tea\n  price: 2\n", ".yml"),
        ("a.csv", "Name,Price\nTea,2\nA,soon\nB,\nC,?\nD,ask\n", "4 rows were skipped"),
    ],
)
def test_a_doubtful_result_is_written_only_on_request(shop, name, text, advice):
    site = shop().write(f"../{name}", text)
    result = site.run("import", "menu", name)
    assert result.returncode == 1 and advice in result.stderr and not written(site)
    assert site.run("import", "menu", name, "--trust").returncode == 0 and written(site)


def test_a_second_table_is_never_ignored(shop):
    site = shop().write("../a.csv", "Name,Price,category_id\nTea,2,7\n").write("../b.csv", "Town,Code\nLeeds,1\n")
    assert site.run("import", "menu", "a.csv", "--categories", "b.csv").returncode == 1
    site.write("../b.csv", "id,name\n7,Drinks\n").run("import", "menu", "a.csv", "--categories", "b.csv")
    assert written(site) == "# Drinks | ## Tea — 2.00"


@pytest.mark.parametrize(
    ("text", "flags", "said", "expected"),
    [
        (
            "Order Id,Order Date,Menu Item,Gross Price,Discnt,Net Price,Qty,Void?\n"
            "1,3/14/26 6:58 PM,Pie,28.00,2.00,26.00,2.0,false\n1,3/14/26 6:58 PM,Ale,7.00,0.00,7.00,1.0,true\n",
            [],
            "from Toast",
            (1, "26.00"),
        ),
        (
            "Date,Receipt number,Receipt type,Item,Quantity,Gross sales,Discounts,Status\n"
            "2026-03-14,1-1,Sale,Olives,1.250,10.00,0.00,Closed\n2026-03-14,1-2,Refund,Pie,1.000,3.00,0.00,Closed\n",
            [],
            "from Loyverse",
            (2, "7.00"),
        ),
        (
            "Name,Financial Status,Total,Created at,Lineitem quantity,Lineitem name,Lineitem price\n"
            "#1,paid,7,2026-03-14,2,Tea,2.00\n#1,,,,1,Pie,3.00\n#2,refunded,5,2026-03-14,1,Tea,2.00\n#2,,,,1,Pie,3.00\n",
            [],
            "from Shopify",
            (1, "7.00"),
        ),
        ("Order,Item,Total,Refunded\n1,Tea,1,no\n2,Tea,2,yes\n", ["--date", "2026-03-14"], "", (1, "1.00")),
        ("Order,Item,Total,Void reason\n1,Tea,1,\n2,Tea,2,Left\n", ["--date", "2026-03-14"], "", (1, "1.00")),
        ("Order,Item,Weight,Unit price,Total\n1,Ham,250,20,5\n", ["--date", "2026-03-14"], "", (1, "5.00")),
        ("Order,Time,Item,Price\n1,09:30,Tea,250\n", ["--cents", "--date", "2026-03-14"], "", (1, "2.50")),
    ],
)
def test_tills_sales(shop, text, flags, said, expected):
    site = shop().write("../a.csv", text)
    result = site.run("import", "purchases", "a.csv", *flags)
    assert result.returncode == 0 and said in result.stdout, result.stderr
    assert takings(site) == expected


def test_a_weight_beside_a_price_is_never_ignored(shop):
    site = shop().write("../a.csv", "Order,Date,Item,Weight,Unit price\n1,2026-03-14,Ham,0.25,30\n")
    assert "--column quantity=" in site.run("import", "purchases", "a.csv").stderr
    site.run("import", "purchases", "a.csv", "--column", "quantity=Weight")
    assert takings(site) == (1, "7.50")
