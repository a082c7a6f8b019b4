"""Shops to print, and what their PDFs say."""

import json
import re
import subprocess

MEATS = ["Chicken", "Beef", "Pork", "Duck", "Prawn", "Tofu", "Lamb", "Squid", "Mushroom", "Special"]
STYLES = ["chow mein", "fried rice", "curry", "satay", "black bean", "sweet and sour", "Szechuan", "foo yung", "udon"]
STYLES += ["kung po", "oyster sauce", "ginger", "cashew", "lemon", "chop suey"]
SIDE = {"name": "Side", "choices": ["Rice", "Chips", {"name": "Noodles", "price": 0.5, "allergens": "gluten"}]}


def price_of(number):
    """Each dish has a price of its own."""
    return f"{5 + number // 20}.{number % 20 * 5:02}"


def takeaway(site, count, is_plain=False):
    categories = []
    for start in range(0, count, 10):
        style = STYLES[start // 10 % len(STYLES)]
        items = [
            {"name": f"{meat} {style}", "id": f"d{start + place}", "number": start + place + 1}
            | {"price": price_of(start + place + 1)}
            | ({} if is_plain or place == 9 else {"allergens": ["soy", "sesame"][: 1 + place % 2]})
            for place, meat in enumerate(MEATS)
        ]
        sides = {"options": [SIDE]} if not is_plain and start % 30 == 20 else {}
        categories.append({"id": f"c{start}", "name": f"{style.title()} dishes", "items": items} | sides)
    details = {"phone": "020 7946 0000", "address": "1 Test Road\nTestville", "url": "https://example.com/"}
    hours = {"tue-sun": "17:00-23:00"}
    site.configure(name="Golden Wok", currency="GBP", language="en-GB", hours=hours, timeZone="UTC", **details)
    site.configure(ordering={"pickup": {}, "delivery": {"fee": 2, "minimum": 12}})
    return site.write("menu/all.json", json.dumps(categories))


def pages_of(file, *options):
    return subprocess.check_output(["pdftotext", *options, file, "-"], text=True).split("\f")[:-1]


def printed(page, url, file, paper="A4", **options):
    """The text of each page, as Chromium prints it."""
    page.goto(url)
    page.pdf(path=file, format=paper, **options)
    return pages_of(file, "-layout")


def priced_rows(file):
    """Each price in a PDF, after the words that stand on its line, back to the price before it."""
    rows = []
    for page in subprocess.check_output(["pdftotext", "-bbox", file, "-"], text=True).split("<page "):
        found = re.findall(r'xMin="(\S+)" yMin="(\S+)" xMax="\S+" yMax="(\S+)">(.*?)<', page)
        words = sorted((float(left), float(top), float(bottom), text) for left, top, bottom, text in found)
        for price_left, price_top, price_bottom, price in (word for word in words if word[3].startswith("£")):
            middle = (price_top + price_bottom) / 2
            before = [text for left, top, bottom, text in words if left < price_left and top < middle < bottom]
            rows.append(re.sub(r".*£\S+", "", " ".join(before)) + " " + price)
    return rows
