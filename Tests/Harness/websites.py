"""The sample as a restaurant's whole site, and a menu of 300 dishes."""

HOME = """---
title: Good food on the corner
image: images/cover.svg
dishes: burger, cupcake-box, fries
---

## Our story

We opened with one griddle and *eight* tables.

![A burger](images/burger.svg)
![A cupcake](images/cupcake.svg)

![A tea](images/tea.svg)
"""
CATERING = """---
order: 1
---
# Catering

| Platter | Serves | Price |
|---|:-:|--:|
| **Sliders** | 10 | $45 |
| Cupcakes \\| small | 20 | $38 |
"""
CONTACT = {
    "email": "hello@marigold.example",
    "links": {"Photos": "https://photos.example/marigold"},
    "booking": "https://tables.example/marigold",
    "branches": {"Riverside": "https://riverside.example/"},
    "address": "12 Orchard Street\nSpringfield, IL 62701",
}
OFFERS = [
    {"id": "sweet", "name": "Sweet tooth", "percent": 10, "on": {"categories": ["cupcakes"]}},
    {"id": "secret", "name": "For regulars", "amount": 2, "code": "PSST"},
]


def whole_site(sample):
    sample.write("home.md", HOME).write("pages/catering.md", CATERING).write("offers.json", OFFERS)
    return sample.configure(**CONTACT)


def long_menu(shop):
    """Twenty categories in three sections."""
    sections = ["Food"] * 12 + ["Drinks"] * 6 + ["Sweets"] * 2
    categories = [
        {
            "name": f"Category number {number}",
            "section": section,
            "items": [{"name": f"Dish {number * 15 + dish}", "price": 5} for dish in range(15)],
        }
        for number, section in enumerate(sections)
    ]
    return shop.write("menu/all.json", categories)
