import pytest
from relay_format import Keys

KEYS = Keys()
RELAY = "https://relay.example"


@pytest.mark.parametrize(
    ("ordering", "warning"),
    [
        ({"kitchen": {"relay": "http://relay.example"}}, "https:// address"),
        ({"kitchen": {"relay": "https://ntfy.sh/my-shop"}}, "names a topic"),
        ({"kitchen": {"relay": RELAY, "key": KEYS.key[:-20]}}, "incomplete or damaged"),
        ({"kitchen": {"relay": RELAY, "key": "https://shop.example/kitchen/" + KEYS.pairing}}, "secret link"),
        ({"kitchen": {"key": KEYS.key}}, "needs a relay"),
        ({"kitchen": {"realy": RELAY}}, "Did you mean 'relay'"),
        ({"kitchen": {"printers": [{"address": "the one by the door"}]}}, "like http://192.168.1.50"),
        ({"kitchen": {"printers": [{"address": "10.0.0.9", "station": "bar"}]}}, "no dish has the station 'bar'"),
        ({"capacity": {"orders": 0}}, "from 1 to 9999"),
        ({"capacity": {"order": 5}}, "Did you mean 'orders'"),
        ({"capacity": 5}, "expected capacity"),
        ({"capacity": {"dishes": 5, "on": {"categories": "pizza"}}}, "no category 'pizza'"),
        ({"capacity": {"orders": 5, "on": {"except": {"items": []}}}}, "Add 'dishes', or remove 'on'"),
        ({"kitchen": "in the back"}, "expected kitchen"),
        ({"send": {"post": "https://api.web3forms.com/submit"}}, "needs your key"),
        ({"send": {"post": "https://formspree.io/forms/abc"}}, "not a form's address"),
        ({"send": {"post": "https://script.google.com/macros/s/a/dev"}}, "ends in /exec"),
        ({"send": {"post": "https://script.google.com/macros/s/a/exec", "postAsJSON": True}}, "Leave out"),
        ({"send": {"post": "https://shop.netlify.app/"}}, '"post": "netlify"'),
        ({"send": {"post": "https://hook.example", "fields": {"name": "x"}}}, "another name"),
        ({"send": {"post": "https://hook.example", "postAs": "from"}}, "Did you mean 'form'"),
    ],
)
def test_a_slip_is_a_warning_with_its_mend(shop, ordering, warning):
    site = shop().configure(ordering=ordering)
    result = site.run("generate")
    assert result.returncode == 0 and "site.json:1:" in result.stderr and warning in result.stderr
    assert '"key":' not in (site.public / "prices/shop.js").read_text()


def test_public_keys_are_not_called_secrets(shop):
    send = {"post": "https://api.web3forms.com/submit", "fields": {"access_key": "0" * 36}}
    site = shop().configure(ordering={"send": send, "kitchen": {"relay": RELAY + "/", "key": KEYS.key}})
    assert site.run("check", "--strict").returncode == 0


def test_customers_load_none_of_the_boards_words_or_styles(shop):
    site = shop("pizzeria").configure(ordering={"kitchen": {"relay": RELAY, "key": KEYS.key}}).build()
    assert "Umsatz" in (site.public / "prices/kitchen.js").read_text()
    assert "Umsatz" not in (site.public / "prices/shop.js").read_text()
    assert "assets/kitchen" not in (site.public / "cart/index.html").read_text()


def test_customers_load_tables_and_capacity_only_where_the_shop_has_them(shop):
    def customers_code(site):
        files = [*site.public.glob("assets/*"), site.public / "prices/shop.js", site.public / "cart/index.html"]
        return "".join(path.read_text() for path in files if not path.name.startswith("kitchen"))

    signs = ["waiter-call", "own-rounds", "load/", "table-service"]
    kitchen = {"relay": RELAY, "key": KEYS.key, "printers": [{"address": "10.0.0.9"}]}
    site = shop().configure(ordering={"kitchen": kitchen}).build()
    assert [sign for sign in [*signs, "10.0.0.9"] if sign in customers_code(site)] == []
    site.configure(ordering={"table": {}, "pickup": {}, "capacity": {"dishes": 12}}).build()
    assert all(sign in customers_code(site) for sign in signs)


def test_stations_printers_and_capacity_come_through_a_workbook(shop):
    ordering = {
        "kitchen": {"printers": [{"address": "10.0.0.8"}, {"address": "http://10.0.0.9/", "station": "bar"}]},
        "capacity": {"dishes": 12, "on": {"categories": ["drinks"], "except": {"items": ["tea"]}}},
    }
    menu = "Category,Name,Price,Station\nDrinks,Cola,2,Bar\nDrinks,Tea,2,Kettle\nFood,Soup,5,\n"
    site = shop().configure(ordering=ordering).write("menu/menu.csv", menu).build()
    built = [(site.public / f"prices/{name}.js").read_text() for name in ["kitchen", "shop"]]
    assert '"stations":[["cola","bar"],["tea","kettle"]]' in built[0]
    assert '"capacity":{"dishes":12,"items":["cola"]}' in built[1]

    assert site.run("export", "shop.xlsx").returncode == 0
    (site.content / "menu/menu.csv").unlink()
    site.keep_in((site.folder / "shop.xlsx").read_bytes()).build()
    assert built == [(site.public / f"prices/{name}.js").read_text() for name in ["kitchen", "shop"]]
