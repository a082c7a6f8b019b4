import json
import os
import shutil
from urllib.parse import parse_qs, urlsplit

import pytest
from servers import Tables
from shops import snapshot
from workbooks import saved, with_part, workbook

MENU = "Name,Price,Description\nTea,2.50,Hot\nPie,14.00,\nStew,12.00,Thick\n"
TOKEN = "patExample.0123"


@pytest.fixture
def tables():
    server = Tables()
    yield server
    server.stop()


@pytest.fixture
def site(shop, tables):
    tables.answers["/menu"] = MENU
    site = shop().configure(sources={"menu/lunch.csv": tables.url + "menu"})
    assert site.run("pull").stdout == "Wrote content/menu/lunch.csv: 3 items.\n"
    return site


def test_a_new_price_arrives_through_a_redirect(site, tables):
    assert "No change" in site.run("pull").stdout
    tables.answers["/menu"] = lambda request: request.answer("", 307, Location="/file")
    tables.answers["/file"] = MENU.replace("2.50", "2.75")
    assert site.run("pull", "--strict").returncode == 0 and site.items()[0]["price"] == "2.75"


def test_a_pull_says_what_changed(site, tables):
    tables.answers["/menu"] = "Name,Price\nTea,Small 2 / Large 3\nPie,14.00\nStew,12.00\n"
    assert site.run("pull").returncode == 0
    tables.answers["/menu"] = (
        "Name,Price,Sold out,Allergens\nTea,Small 2 / Large 3.20,,milk\nPie,14.50,yes,\nSoup,5,,\nTart,4,,\n"
    )
    assert site.run("pull").stdout.splitlines()[1:] == [
        "  Tea (Large) 3.00 → 3.20",
        "  Pie 14.00 → 14.50",
        "  2 new dishes: Soup, Tart",
        "  1 dish is gone: Stew",
        "  Sold out: Pie",
        "  Other allergens: Tea",
    ]


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (MENU.replace("2.50", "250"), "Tea 2.50 → 250.00"),
        (MENU.replace("2.50", "12.50"), "Tea 2.50 → 12.50"),
        (MENU.replace("14.00", "1.40"), "Pie 14.00 → 1.40"),
        (MENU.replace("14.00", "0"), "Pie 14.00 → 0.00"),
        (MENU[: MENU.index("Pie")], "from 3 dishes to 1"),
    ],
)
def test_a_change_that_looks_like_a_slip_waits_for_trust(site, tables, answer, words):
    tables.answers["/menu"] = answer
    result = site.run("pull")
    assert result.returncode == 1 and words in result.stderr, result.stderr
    assert (site.content / "menu/lunch.csv").read_text() == MENU
    assert site.run("pull", "--trust").returncode == 0
    assert (site.content / "menu/lunch.csv").read_text() == answer


def unannounced(body):
    return lambda request: request.answer(body, **{"Content-Length": None})


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("\n<!DOCTYPE html><title>Sign in</title>", "sign in"),
        (lambda request: request.answer("", 401), "sign in"),
        (lambda request: request.answer(MENU, 500), "500"),
        ("", "empty"),
        ("Name,Price\n", "no items"),
        (lambda request: request.answer(MENU[:35], **{"Content-Length": len(MENU)}), "cut short"),
        (unannounced(MENU[:41]), "middle of row 3"),
        (unannounced(MENU.replace("Tea", "Chai")[:42]), "middle of row 3"),
        (unannounced("Name,Price\nTea,2.50\nPie,14.00\nCake,1"), "may be cut short at line 4"),
        (unannounced(MENU[: MENU.index("Stew")]), "may be cut short at line 3"),
        (lambda request: request.answer(b"a" * (65 << 20), **{"Content-Length": None}), "limit of 64 MB"),
        (lambda request: request.server.stopping.wait(30), "within 3 seconds"),
        (lambda request: request.answer("", 302, Location="/menu"), "more than 8 times"),
        (lambda request: request.answer("", 302, Location="file:///no/such/file"), "not a public https"),
        (MENU.replace("14.00", ""), "lunch.csv:3:1: error: 'Pie' has no price"),
        (MENU.replace("14.00", "14.oo"), "lunch.csv:3:5: error"),
        (MENU.replace(".", ""), "hundred times"),
    ],
)
def test_a_bad_answer_leaves_all_old_files(site, tables, answer, words):
    tables.answers |= {"/menu": answer, "/drinks": "Name,Price\nAle,4\n"}
    site.configure(sources={"menu/drinks.csv": tables.url + "drinks", "menu/lunch.csv": tables.url + "menu"})
    before = snapshot(site.content)
    result = site.run("pull", "--timeout", "3" if "seconds" in words else "60")
    assert result.returncode == 1 and words in result.stderr, result.stderr
    assert snapshot(site.content) == before


def test_an_answer_with_no_length_is_taken_when_it_is_plainly_whole_or_trusted(site, tables):
    tables.answers["/menu"] = unannounced(MENU.replace("2.50", "2.75").strip())
    assert site.run("pull").returncode == 0
    tables.answers["/menu"] = unannounced("Name,Price\nTea,2.50\nCake,1")
    assert site.run("pull").returncode == 1 and site.run("pull", "--trust").returncode == 0


def test_a_menu_that_breaks_the_rest_of_the_shop_is_not_taken(site, tables):
    site.write("purchases/a.json", {"id": "1", "date": "2026-03-14", "lines": [{"item": "pie"}]})
    tables.answers["/menu"] = MENU.replace("Pie", "Tart")
    result = site.run("pull")
    assert result.returncode == 1 and "no item 'pie'" in result.stderr
    assert (site.content / "menu/lunch.csv").read_text() == MENU


@pytest.mark.parametrize(
    "path", ["../a.csv", "menu/../../a.csv", "/tmp/a.csv", "site.json", "menu/.a.csv", "menu/a.sh"]
)
def test_only_the_menu_is_written(shop, tables, path):
    result = shop().configure(sources={path: tables.url}).run("pull")
    assert result.returncode == 1 and "not a name for a menu file" in result.stderr and not tables.requests


def test_an_address_without_https_is_refused_before_any_request(shop):
    result = shop().configure(sources={"menu/a.csv": "http://tables.invalid/a.csv"}).run("check")
    assert "starts with https://" in result.stderr


def test_a_workbook_that_is_only_packed_afresh_is_no_change(shop, tables):
    tables.answers["/book"] = saved(workbook(Menu=[["Name", "Price"], ["Tea", 2]]))
    site = shop().configure(sources={"menu/a.xlsx": tables.url + "book"})
    assert "Wrote" in site.run("pull").stdout and site.items()[0]["price"] == "2.00"
    tables.answers["/book"] = with_part(tables.answers["/book"], "docProps/core.xml", lambda xml: xml + b" ")
    assert "No change" in site.run("pull").stdout


def test_airtable_gives_all_its_pages_and_alone_gets_the_token(site, tables, tmp_path):
    pages = {
        None: {
            "records": [{"fields": {"Name": "Ale, pale", "Price": "$4.00", "Available": "checked"}}],
            "offset": "a/b",
        },
        "a/b": {"records": [{"fields": {}}, {"fields": {"Name": "Mead", "Price": "$6.00"}}]},
    }
    tables.answers["/v0/appA/tblB"] = lambda request: request.answer(
        json.dumps(pages[parse_qs(urlsplit(request.path).query).get("offset", [None])[0]])
    )
    spy = tmp_path / "bin/curl"
    spy.parent.mkdir()
    spy.write_text(f'#!/bin/sh\n{{ echo "$@"; env; }} >> {tmp_path}/seen\nexec {shutil.which("curl")} "$@"\n')
    spy.chmod(0o755)
    environment = os.environ | {"CARTE_AIRTABLE_API": tables.url, "PATH": f"{spy.parent}:{os.environ['PATH']}"}
    site.configure(
        sources={"menu/bar.csv": "https://airtable.com/appA/tblB/viwC", "menu/lunch.csv": tables.url + "menu"}
    )
    assert "AIRTABLE_TOKEN" in site.run("pull", env=environment | {"AIRTABLE_TOKEN": ""}).stderr

    environment["AIRTABLE_TOKEN"] = TOKEN
    assert site.run("pull", env=environment).returncode == 0
    assert [(item["name"], item["soldOut"]) for item in site.items()[:2]] == [("Ale, pale", False), ("Mead", True)]
    assert {(path[:5], token) for path, token in tables.requests} == {("/menu", None), ("/v0/a", f"Bearer {TOKEN}")}
    assert TOKEN not in (tmp_path / "seen").read_text()

    del pages[None]["records"][0]["fields"]["Available"]
    assert site.run("pull", env=environment).returncode == 0 and site.items()[0]["soldOut"]
    tables.answers["/v0/appA/tblB"] = lambda request: request.answer("", 302, Location="/stolen")
    assert site.run("pull", env=environment).returncode == 1
    assert "/stolen" not in dict(tables.requests)
