"""The shop's workflows, run from their own files against a local git remote."""

import json
import re
import shutil
import subprocess
from urllib.parse import unquote

import pytest
import yaml
from actions import Repository, Services, git
from customer import add, check_out
from openpyxl import load_workbook
from playwright.sync_api import expect
from servers import Tables
from shops import CARTE, PROJECT, carte, snapshot
from workbooks import example_workbook, saved, with_cells

CLOUDFLARE = {"CLOUDFLARE_API_TOKEN": "cf-token", "CLOUDFLARE_ACCOUNT_ID": "account"}


@pytest.fixture
def services():
    server = Services()
    yield server
    server.stop()


@pytest.fixture
def tables():
    server = Tables()
    yield server
    server.stop()


def copy_of_the_template(tmp_path, services, branch="main"):
    clone = tmp_path / "clone"
    for folder in [".github", "content"]:
        shutil.copytree(PROJECT / folder, clone / folder)
    # These few stand for Carte's sources.
    for name in [".gitignore", "Makefile", "Sources/CarteCommands/Carte.swift"]:
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(PROJECT / name, clone / name)
    return Repository(tmp_path / "github", clone, services, branch)


@pytest.fixture
def copy(tmp_path, services):
    return copy_of_the_template(tmp_path, services)


def write(repository, path, value):
    (repository.clone / path).parent.mkdir(parents=True, exist_ok=True)
    (repository.clone / path).write_text(value if isinstance(value, str) else json.dumps(value))


def own_shop(repository, menu="Name,Price\nSoup,4.50\nPie,6\n", **settings):
    shutil.rmtree(repository.clone / "content")
    write(repository, "content/site.json", {"name": "Eck", "currency": "EUR"} | settings)
    if menu:
        write(repository, "content/menu/a.csv", menu)
    return repository


@pytest.fixture
def hosted(copy, tables):
    """A shop on Cloudflare whose menu is a hosted table, after its first run."""
    tables.answers["/a.csv"] = "Name,Price\nSoup,4.50\nPie,6\n"
    copy.secrets |= CLOUDFLARE
    assert own_shop(copy, menu=None, sources={"menu/a.csv": tables.url + "a.csv"}).push().is_good
    return copy


def prices(folder):
    menu = json.loads((folder / "menu.json").read_text())
    return {item["name"]: item["price"] for category in menu["categories"] for item in category["items"]}


def programs(run):
    return [call.split()[0] for call in run.calls]


def test_a_fresh_copy_builds_carte_once_and_offers_the_site(copy, services):
    first = copy.push()
    assert first.is_good and programs(first) == ["docker"]
    assert "not online yet" in first.summary and "CLOUDFLARE_API_TOKEN" in first.summary
    assert "Marigold" in (first.artifacts["site"] / "index.html").read_text()
    assert not services.is_hourly_on

    grill = copy.clone / "content/menu/1-grill.md"
    grill.write_text(grill.read_text().replace("7.99", "8.49"))
    second = copy.push()
    assert second.is_good and second.calls == [] and "7.99 → 8.49" in second.summary

    write(copy, "Sources/CarteCommands/Carte.swift", "// Changed")
    assert programs(copy.push()) == ["docker"]


def test_the_manuals_steps_from_a_copy_to_a_first_order(copy, tables, services, host, page):
    steps = re.findall(r"^\d+\. ", (PROJECT / "docs/guide/get-online.md").read_text(), re.MULTILINE)
    assert 0 < len(steps) <= 10
    assert copy.push().is_good

    started = copy.by_hand("set-up.yml", name="Zum Eck", currency="eur", language="en-GB")
    assert started.is_good and sorted(snapshot(copy.clone / "content")) == ["purchases/.gitkeep", "shop.xlsx"]
    assert "Fill in the Hours sheet" in started.summary

    book = load_workbook(started.artifacts["shop.xlsx"])
    settings = {"Time zone": "Berlin", "Address": "1 High Street", "WhatsApp": "+1 555 010 0199"}
    for title, value, _ in book["Shop"].iter_rows(max_col=3):
        value.value = settings.get(title.value, value.value)
    menu = {"Menu!A2": "Lunch", "Menu!B2": "Soup", "Menu!C2": 4.5, "Menu!E2": "celery"}
    terms = {"Hours!A2": "Mon-Sun", "Hours!B2": "9:00-22:00", "Taxes!A2": "VAT", "Taxes!B2": "10%"}
    tables.answers["/shop.xlsx"] = saved(with_cells(book, menu | terms))
    connected = copy.by_hand("set-up.yml", workbook=tables.url + "shop.xlsx")
    assert connected.is_good and services.is_hourly_on, connected.summary

    copy.secrets |= CLOUDFLARE
    published = copy.by_hand("pages.yml")
    assert published.is_good and "https://my-shop.test/" in published.summary

    assert "Before you open" not in published.summary

    add(page, host.url + "github/online/", "soup")
    check_out(page, host.url + "github/online/")
    expect(page.locator("[data-message]")).not_to_have_value("")
    link = unquote(page.get_attribute('[data-channel="whatsapp"]', "href"))
    assert link.startswith("https://wa.me/15550100199?text=") and "Soup" in link and "Total: €4.50" in link


def test_the_form_replaces_no_shop_of_the_owners_unless_asked(copy):
    own_shop(copy).commit()
    write(copy, "content/pages/about.md", "# About\n")
    copy.commit()
    basics = {"name": "Neu", "currency": "EUR", "language": "de"}
    for fields, message in [
        (basics, "a shop of yours already"),
        ({"name": "Neu"}, "Fill in the currency and the language"),
        (basics | {"currency": "euros", "replace": True}, "The currency can't be 'euros'"),
        ({"workbook": "my sheet", "replace": True}, "starts with https://"),
    ]:
        before, run = copy.head(), copy.by_hand("set-up.yml", **fields)
        assert not run.is_good and message in run.summary and copy.head() == before, run.summary

    before, exported = copy.head(), copy.by_hand("set-up.yml")
    assert exported.is_good and "shop.xlsx" in exported.artifacts and copy.head() == before
    assert copy.by_hand("set-up.yml", **basics, replace=True).is_good
    assert sorted(snapshot(copy.clone / "content")) == ["pages/about.md", "purchases/.gitkeep", "shop.xlsx"]


def test_the_form_removes_only_the_samples_own_files(copy):
    files = sorted(str(path.relative_to(PROJECT)) for path in (PROJECT / "content").rglob("*") if path.is_file())
    listed = subprocess.check_output(["sha256sum", *files], cwd=PROJECT, text=True)
    assert (PROJECT / ".github/sample-files").read_text() == listed, "Write sha256sum's list of content/ to that file"

    write(copy, "content/menu/mine.csv", "Name,Price\nTea,2\n")
    write(copy, "content/pages/mine.md", "# Mine\n")
    copy.commit()
    basics = {"name": "Neu", "currency": "EUR", "language": "de"}
    assert "content/menu/mine.csv" in copy.by_hand("set-up.yml", **basics).summary
    assert copy.by_hand("set-up.yml", **basics, replace=True).is_good
    assert sorted(snapshot(copy.clone / "content")) == ["pages/mine.md", "purchases/.gitkeep", "shop.xlsx"]


def test_the_samples_own_workbook_can_be_connected_and_the_form_then_skips_no_check(copy, tables):
    copy.secrets |= CLOUDFLARE
    copy.commit()
    link = tables.url + "shop.xlsx"
    tables.answers["/shop.xlsx"] = copy.by_hand("set-up.yml").artifacts["shop.xlsx"].read_bytes()
    assert copy.by_hand("set-up.yml", workbook=link).is_good
    live = prices(copy.online)

    assert "connected to that workbook already" in copy.by_hand("set-up.yml", workbook=link).summary
    assert '"Replace" ticked' in copy.by_hand("set-up.yml", workbook=link + "?other").summary
    again = copy.by_hand("set-up.yml", name="Neu", currency="EUR", language="de", replace=True)
    assert again.is_good and "no dishes is not published" in again.summary and prices(copy.online) == live != {}


def test_what_people_type_stays_text(copy, tmp_path):
    copy.commit()
    name = f'$(touch {tmp_path}/ran) `touch {tmp_path}/ran`"; <b>[x](y) ::error::x'
    run = copy.by_hand("set-up.yml", name=name, currency="EUR", language="en")
    assert run.is_good and not (tmp_path / "ran").exists()
    assert (
        r"\<b\>\[x\](y)" in run.summary and "$(touch" in load_workbook(run.artifacts["shop.xlsx"])["Shop"]["B2"].value
    )
    obeyed = re.sub(r"::stop-commands::(\w+)\n.*?::\1::\n", "", run.log, flags=re.DOTALL)
    assert "::error::" in run.log and obeyed == ""

    for workflow in PROJECT.glob(".github/workflows/*"):
        for job in yaml.safe_load(workflow.read_text())["jobs"].values():
            assert not any("${{" in step.get("run", "") for step in job.get("steps", []))


def test_the_hourly_run_publishes_a_change_and_holds_back_a_slip(hosted, tables):
    quiet = hosted.hourly()
    assert quiet.is_good and quiet.calls == [] and "Nothing has changed" in quiet.summary

    tables.answers["/a.csv"] = "Name,Price\nSoup,4.80\nPie,6\n"
    assert "Soup 4.50 → 4.80" in hosted.hourly().summary and prices(hosted.online)["Soup"] == "4.80"
    assert "4.80" in (hosted.clone / "content/menu/a.csv").read_text()

    tables.answers["/a.csv"] = "Name,Price\nSoup,480\nPie,6\n"
    for held in [hosted.hourly(), hosted.by_hand("pages.yml")]:
        assert not held.is_good and '"Accept" ticked' in held.summary and held.calls == []
        assert "site.json" not in held.summary
    assert hosted.by_hand("pages.yml", accept=True).is_good and prices(hosted.online)["Soup"] == "480.00"


def test_the_summary_names_a_wrong_cell(copy):
    own_shop(copy, menu=None)
    (copy.clone / "content/site.json").unlink()
    (copy.clone / "content/shop.xlsx").write_bytes(saved(with_cells(example_workbook(), {"Menu!D4": "ten"})))
    run = copy.push()
    assert not run.is_good and re.search(r"- Sheet Menu: 'ten' is not a price.*\(cell D4\)", run.summary)


def test_a_failed_upload_and_a_push_whose_run_was_dropped_are_published_by_the_hourly_run(hosted, tables):
    down = hosted.folder / "calls.host-is-down"
    down.touch()
    tables.answers["/a.csv"] = "Name,Price\nSoup,5\nPie,6\n"
    failed = hosted.hourly()
    assert not failed.is_good and "The host is down" in failed.summary
    down.unlink()
    assert hosted.hourly().is_good and prices(hosted.online)["Soup"] == "5.00"

    write(hosted, "content/menu/b.csv", "Name,Price\nTea,2\n")
    hosted.commit()
    assert "1 new dish: Tea" in hosted.hourly().summary and "Tea" in prices(hosted.online)
    # GitHub clears old caches, which must not cost a deployment.
    hosted.caches = {key: path for key, path in hosted.caches.items() if key.startswith("program")}
    assert hosted.hourly().calls == []


def test_a_file_that_the_owner_saves_during_a_run_is_kept(hosted, tables):
    def answer_after_an_edit(request):
        write(hosted, "content/menu/b.csv", "Name,Price\nTea,2\n")
        hosted.commit()
        request.answer("Name,Price\nSoup,5\nPie,6\n")

    tables.answers["/a.csv"] = answer_after_an_edit
    assert hosted.hourly().is_good and prices(hosted.online) == {"Soup": "5.00", "Pie": "6.00", "Tea": "2.00"}


def test_airtable_is_pulled_less_often_and_its_spent_allowance_stops_no_push(copy, tables):
    spent = {"errors": [{"error": "PUBLIC_API_BILLING_LIMIT_EXCEEDED", "message": "API billing plan limit exceeded."}]}
    tables.answers["/v0/app1/tbl1"] = lambda request: request.answer(json.dumps(spent), 429)
    copy.secrets |= CLOUDFLARE | {"AIRTABLE_TOKEN": "pat1"}
    copy.environment["CARTE_AIRTABLE_API"] = tables.url
    own_shop(copy, sources={"menu/a.csv": "https://airtable.com/app1/tbl1"})
    assert copy.push().is_good and tables.requests == [] and prices(copy.online)["Soup"] == "4.50"

    runs = [copy.hourly() for _ in range(4)]
    [failed] = [run for run in runs if not run.is_good]
    assert len(tables.requests) == 1 and "calls to Airtable are used up" in failed.summary


def test_cloudflare_gets_its_production_branch_and_only_its_own_secret(tmp_path, services):
    copy = own_shop(copy_of_the_template(tmp_path, services, branch="master"))
    copy.secrets |= {"CLOUDFLARE_API_TOKEN": "wrong", "AIRTABLE_TOKEN": "pat1"}
    half = copy.push()
    assert half.is_good and "add `CLOUDFLARE_ACCOUNT_ID`." in half.summary
    copy.secrets["CLOUDFLARE_ACCOUNT_ID"] = "account"
    refused = copy.push()
    assert not refused.is_good and "Cloudflare Pages, Edit" in refused.summary

    copy.secrets |= CLOUDFLARE
    services.projects["my-shop"] = "live"
    assert re.search(r"pages deploy public --project-name=my-shop --branch=live .*\[cf-token\]", copy.push().calls[-1])


def test_netlify(copy):
    copy.secrets |= {"NETLIFY_AUTH_TOKEN": "nf-token", "NETLIFY_SITE_ID": "site"}
    run = own_shop(copy).push()
    assert "deploy --prod" in run.calls[-1] and "https://shop.netlify.test" in run.summary and "offline" in run.summary


def test_github_pages_gets_the_commit_that_a_pull_made(hosted, tables, services):
    hosted.secrets.clear()
    services.has_pages = True
    assert hosted.by_hand("pages.yml").is_good and services.dispatches == []
    tables.answers["/a.csv"] = "Name,Price\nSoup,5\nPie,6\n"
    assert hosted.hourly().is_good and services.dispatches == ["refs/heads/main"]
    assert hosted.by_hand("pages.yml").is_good and prices(hosted.online)["Soup"] == "5.00"
    assert "Nothing has changed" in hosted.hourly().summary and len(services.dispatches) == 1


def test_a_web_space_gets_the_shop_and_its_branches(copy):
    own_shop(copy)
    write(copy, "branches/north/overrides.json", {"soup": {"price": 5}})
    copy.secrets["CARTE_DESTINATION"] = "public_html"
    assert "like sftp://" in copy.push().summary
    copy.secrets["CARTE_DESTINATION"] = str(copy.online)
    copy.online.mkdir()
    (copy.online / "index.html").write_text("The old website")
    refused = copy.push()
    assert not refused.is_good and '"Replace" ticked' in refused.summary
    assert copy.by_hand("pages.yml", replace=True).is_good
    assert (prices(copy.online)["Soup"], prices(copy.online / "north")["Soup"]) == ("4.50", "5.00")
    shutil.rmtree(copy.clone / "branches")
    assert "delete their folders" in copy.push().summary


def test_the_months_report_is_only_for_a_private_repository(copy, services):
    copy.commit()
    run = copy.by_hand("report.yml", month="2026-03")
    expected = carte("report", "--from=2026-03-01", "--to=2026-03-31", "--format=csv", cwd=PROJECT).stdout
    assert run.is_good and "Sales in March 2026" in run.summary and "2026-03-14" in expected
    assert (run.artifacts["report"] / "2026-03.csv").read_text() == expected
    assert "like 2026-03" in copy.by_hand("report.yml", month="March; id").summary
    services.is_private = False
    public = copy.by_hand("report.yml", month="2026-03")
    assert not public.is_good and public.artifacts == {} and "Sales" not in public.log


def test_a_shop_from_init_builds_the_commit_that_its_carte_was_installed_from(copy, tmp_path, services):
    copy.commit()
    pinned = copy.head()
    copy.commit()
    (tmp_path / "prefix/bin").mkdir(parents=True)
    installed = shutil.copy(CARTE, tmp_path / "prefix/bin/carte")
    source = {"CARTE_SOURCE": f"{copy.remote} {pinned}", "PATH": "/usr/bin:/bin"}
    subprocess.run([PROJECT / ".ci/note-source", tmp_path / "prefix"], env=source, check=True)

    assert carte("init", tmp_path / "shop", "--host=netlify", program=installed).stderr.count("carte:") == 1
    run = Repository(tmp_path / "shop-on-github", tmp_path / "shop", services).push()
    assert run.is_good and run.calls == [f"docker {pinned}"] and "`NETLIFY_AUTH_TOKEN` and" in run.summary


def test_init_and_its_workflow_say_what_is_missing_where_the_source_is_unknown(tmp_path, services):
    assert ".github/carte-source" in carte("init", tmp_path / "shop").stderr
    run = Repository(tmp_path / "github", tmp_path / "shop", services).push()
    assert not run.is_good and ".github/carte-source" in run.summary and run.calls == []


@pytest.mark.parametrize(
    ("origin", "noted"),
    [
        ("https://me:token@example.com/a/carte.git", "https://example.com/a/carte.git"),
        ("git@example.com:a/carte.git", "https://example.com/a/carte.git"),
        ("/home/me/carte", None),
    ],
)
def test_an_install_notes_a_public_origin_and_no_secret(copy, tmp_path, origin, noted):
    shutil.copytree(PROJECT / ".ci", copy.clone / ".ci")
    copy.commit()
    git(copy.clone, "remote", "set-url", "origin", origin)
    subprocess.run([copy.clone / ".ci/note-source", tmp_path / "prefix"], check=True)
    expected = {"share/carte/source": f"{noted} {copy.head()}\n".encode()} if noted else {}
    assert snapshot(tmp_path / "prefix") == expected
