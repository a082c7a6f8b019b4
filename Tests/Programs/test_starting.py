import functools
import json
import os
import pty
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from jsonschema import Draft7Validator
from referencing import Registry, Resource
from servers import free_port
from shops import CARTE, FIXTURES, PROJECT, carte, snapshot


@functools.cache
def schemas():
    """As `carte init` writes them, by kind."""
    with tempfile.TemporaryDirectory() as folder:
        carte("init", folder, check=True)
        site = Path(folder, "content/site.json")
        files = (site.parent / json.loads(site.read_text())["$schema"]).parent.iterdir()
        return {file.stem: json.loads(file.read_text()) for file in files}


def schema_errors(kind, value):
    parts = Resource.from_contents(schemas()["parts"])
    validator = Draft7Validator(schemas()[kind], registry=Registry().with_resource("parts.json", parts))
    return [error.message for error in validator.iter_errors(value)]


def assert_schemas_accept(content):
    for file in content.rglob("*.json"):
        kind = file.relative_to(content).parts[0].removesuffix(".json")
        if kind != "translations":
            assert schema_errors(kind, json.loads(file.read_text())) == [], file


@pytest.mark.parametrize("starter", ["diner", "bakery", "tea", "pizzeria", "blank"])
def test_each_starter_builds_and_init_overwrites_nothing(tmp_path, starter):
    (tmp_path / ".gitignore").write_text("mine")
    assert carte("init", tmp_path, "--starter", starter).returncode == 0
    assert carte("generate", "--strict", cwd=tmp_path).returncode == 0
    assert not (tmp_path / "content/purchases").exists()
    assert_schemas_accept(tmp_path / "content")
    assert (tmp_path / "content" / json.loads((tmp_path / "content/site.json").read_text())["$schema"]).exists()
    before = snapshot(tmp_path)
    assert carte("init", tmp_path).returncode == 1
    assert snapshot(tmp_path) == before and before[".gitignore"] == b"mine"


def test_the_schemas_accept_the_fixtures():
    for content in [PROJECT / "content", *FIXTURES.glob("shops/*/content")]:
        assert_schemas_accept(content)


@pytest.mark.parametrize(
    "item",
    [
        {"name": "A"},
        {"name": "A", "prcie": 1},
        {"name": "A", "price": 1, "id": "a/b"},
        {"name": "A", "price": 1, "quantity": {"max": 1000}},
    ],
)
def test_the_schemas_and_the_reader_refuse_the_same(shop, item):
    menu = {"name": "Menu", "items": [item]}
    assert schema_errors("menu", menu) and shop().write("menu/a.json", menu).run("check").returncode == 1


@pytest.mark.parametrize(
    ("host", "warning"),
    [("cloudflare", ""), ("webspace", ""), ("netlify", "offline"), ("github", "commercial transactions")],
)
def test_init_warns_of_a_hosts_limits(tmp_path, host, warning):
    said = carte("init", tmp_path, "--host", host).stderr
    assert warning in said and ("warning" in said) == bool(warning)
    assert f'CARTE_HOST: "{host}"' in (tmp_path / ".github/workflows/pages.yml").read_text()


def test_a_new_shop_gets_this_repositorys_workflows_and_they_pass_actionlint(tmp_path):
    carte("init", tmp_path, check=True)
    written = snapshot(tmp_path / ".github")
    assert written.pop("carte-source") and written.items() <= snapshot(PROJECT / ".github").items()
    assert "workflows/pages.yml" in written and "workflows/test.yml" not in written

    linter = shutil.which("actionlint", path=PROJECT / ".tools/linters/bin") or shutil.which("actionlint")
    if not linter:
        pytest.skip("actionlint is not installed")
    result = subprocess.run([linter, *PROJECT.glob(".github/workflows/*")], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize("starter", ["diner", "bakery", "tea", "pizzeria"])
def test_a_starter_takes_the_shops_name_currency_and_language(tmp_path, starter):
    answers = ["--name", 'Zum "Eck"', "--currency", "jpy", "--language", "de_de"]
    started = carte("init", tmp_path, "--starter", starter, *answers)
    site = json.loads((tmp_path / "content/site.json").read_text())
    assert (site["name"], site["currency"], site["language"]) == ('Zum "Eck"', "JPY", "de-DE")
    assert "taxes" not in site and f"starts with the time zone {site['timeZone']}" in started.stderr
    result = carte("check", cwd=tmp_path)
    assert result.returncode == 0, result.stderr


def test_init_asks_at_a_terminal_until_it_can_take_the_answer(tmp_path):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, "Café Eck\neuros\neur\n\n".encode())
    subprocess.run([CARTE, "init", tmp_path, "--starter", "blank"], stdin=terminal, stderr=terminal, check=True)
    site = json.loads((tmp_path / "content/site.json").read_text())
    assert (site["name"], site["currency"], site["language"]) == ("Café Eck", "EUR", "en")
    assert "'euros' is not a currency" in os.read(keyboard, 4096).decode()


@pytest.mark.parametrize(("flags", "code"), [(["--currency", "euro"], 2), (["--menu", "a.csv"], 1)])
def test_a_start_that_fails_leaves_nothing(tmp_path, flags, code):
    (tmp_path / "a.csv").write_text("Name,Price\nTea,2 €\n")
    result = carte("init", "shop", *flags, cwd=tmp_path)
    assert result.returncode == code and "--currency" in result.stderr and not (tmp_path / "shop").exists()


READY = {
    "hours": {"mon-fri": "11:00-22:00"},
    "timeZone": "Europe/Berlin",
    "taxes": [{"name": "VAT", "rate": 20}],
    "address": "1 High Street, Leeds",
    "ordering": {"send": {"whatsapp": "+1 555 010 0199"}},
}


def test_check_says_what_is_missing_before_opening_and_its_examples_work(shop):
    site = shop().write("menu/a.csv", "Name,Price,Allergens\nSoup,4,\nTea,2,none\n")
    result = site.run("check", "--strict")
    steps = result.stdout.split("not ready to open yet:\n")[1].splitlines()
    assert result.returncode == 0 and all("content/" in step for step in steps)
    assert [step.split(":")[0].strip() for step in steps] == [
        "Hours",
        "Time zone",
        "Tax",
        "Address",
        "Orders",
        "Allergens",
    ]
    assert "1 dish: Soup." in steps[-1]
    for value in [*list(READY.values())[:-1], READY["ordering"]["send"]]:
        assert json.dumps(value) in result.stdout

    site.configure(**READY).replace("menu/a.csv", "4,", "4,celery")
    assert "The shop is ready to open." in site.run("check", "--strict").stdout
    assert "The shop is ready to open." in site.configure(taxes=[]).run("check", "--strict").stdout
    board_without_key = {"send": {}, "kitchen": {"relay": "https://ntfy.sh"}}
    assert "Orders:" in site.configure(ordering=board_without_key).run("check").stdout


def test_the_manuals_nginx_recipe(shop, tmp_path):
    port = free_port()
    recipe = re.search(r"```nginx\n(.*?)```", (PROJECT / "docs/reference/hosting.md").read_text(), re.DOTALL)[1]
    recipe = recipe.replace("listen 80", f"listen 127.0.0.1:{port}").replace(
        "/srv/shop/public", str(shop("diner").build().public)
    )
    scratch = "".join(f"{kind}_temp_path {tmp_path};" for kind in ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"])
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; events {{}} "
        f"http {{ include /etc/nginx/mime.types; access_log off; {scratch} {recipe} }}"
    )
    nginx = subprocess.Popen(["/usr/sbin/nginx", "-e", "stderr", "-c", tmp_path / "nginx.conf"])

    def get(path):
        try:
            return build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/{path}", timeout=5)
        except HTTPError as error:
            return error

    try:
        for _ in range(200):
            if (tmp_path / "pid").exists():
                break
            time.sleep(0.02)
        home = get("")
        assert home.headers["Cache-Control"] == "no-cache"
        assert "immutable" in get(re.search(r"assets/[\w.]+", home.read().decode())[0]).headers["Cache-Control"]
        assert get("item/burger").url.endswith("/item/burger/")
        assert get("a/b").status == 404 and b"Page not found" in get("a/b").read()
        assert get(".carte-manifest").status == 404
    finally:
        nginx.terminate()
        nginx.wait()


@pytest.mark.parametrize(("peanut", "is_named"), [({}, True), ({"allergens": "none"}, False)])
def test_check_names_the_groups_whose_choices_have_no_allergens_written(shop, peanut, is_named):
    sauce = {"name": "Sauce", "choices": [{"name": "Soy", "allergens": "soy"}, {"name": "Satay"} | peanut]}
    dish = {"name": "Noodles", "price": {"Small": 5, "Large": 7}, "allergens": "gluten", "options": [sauce]}
    result = shop().write("menu/a.json", {"name": "Mains", "items": [dish]}).run("check", "--strict")
    assert result.returncode == 0 and ("adding none. They are in: Sauce. " in result.stdout) == is_named
