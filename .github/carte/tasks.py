"""Decides what a run has to do, pulls the hosted tables, and generates the site."""

import zipfile
from pathlib import Path

import forms
import github
import history
import hosts
import program
from program import Shop

# Airtable's free plan allows 1,000 calls a month, and a pull takes one for each 100 rows.
HOURS_BETWEEN_AIRTABLE_PULLS = 4
SITE_UNCHANGED = "The site is as it was."


def build() -> None:
    # GitHub lets only one run wait. During a copy's first build, the hourly run would take the form's place.
    settings = forms.written_settings()
    may_have_sources = not settings or "sources" in settings or forms.WORKBOOK.exists() or Path("branches").exists()
    if not may_have_sources:
        switch_hourly_run(is_on=False)
    program.build()


def switch_hourly_run(is_on: bool) -> None:
    """A workflow's token can't edit a workflow's file, but it can switch one on and off."""
    github.ask("PUT", f"/actions/workflows/hourly.yml/{'enable' if is_on else 'disable'}")


def prepare() -> None:
    task = github.setting("TASK") or ("push" if github.setting("GITHUB_EVENT_NAME") == "push" else "publish")
    if task == "report":
        return forms.report_month()
    branch = github.setting("GITHUB_REF_NAME")
    if github.event().get("repository", {}).get("default_branch", branch) != branch:
        return github.say("Only the repository's default branch is published, so nothing was done.")
    if task == "set-up" and not forms.set_up():
        return

    host, last = hosts.chosen(), history.last_published()
    is_on_site = last == (host, history.head()) or (last is None and task == "hourly")
    if task in ("push", "hourly") and not is_on_site:
        say_changes(since=last[1] if last and last[1] else github.event().get("before", ""))
    try:
        is_pulled = pull(task)
    except github.Problem:
        # What is committed doesn't have to wait for a table that can't be pulled.
        if not is_on_site and task != "push":
            generate(host, task)
        raise
    if task == "hourly" and is_on_site and not is_pulled:
        return github.say("Nothing has changed.")
    generate(host, task)


def say_changes(since: str) -> None:
    earlier = history.files_of(since)
    gone = [folder.name for folder in earlier.glob("branches/*")] if earlier else []
    gone = [name for name in gone if not Shop(name).folder.exists()]
    if gone and hosts.wanted() == "webspace":
        github.say("### These branches are gone, so delete their folders from your web space", gone)
    for shop in program.shops() if earlier else []:
        if (earlier / shop.folder).is_dir():
            lines = shop.run("check", f"--since={earlier / shop.folder}").output.split("\n\n")[-1].splitlines()
            if lines[1:] and lines[0].startswith("Changes"):
                github.say(f"### {shop.title}What changed", lines[1:])


def pull(task: str) -> bool:
    """Pulls and commits the hosted tables and photos that are due. True if something changed."""
    sources = {shop.branch: listed_sources(shop) for shop in program.shops()}
    has_tables = any(kind != "photo" for listed in sources.values() for kind, *_ in listed)
    if task != "hourly" or not has_tables:
        switch_hourly_run(is_on=has_tables)

    changed = []
    for shop in program.shops():
        # A branch lists the sources of the first shop too, which has pulled them already.
        own = [source for source in sources[shop.branch] if not shop.branch or source not in sources[""]]
        if not is_pull_due(task, shop, own):
            continue
        result = shop.run("pull", *(["--trust"] if github.is_ticked("accept") else []))
        if not result.is_good:
            history.git("stash", "--include-untracked")
            raise github.Problem("Your table's changes were not published.", result.messages)
        if history.git("status", "--porcelain", "--", shop.folder).stdout:
            changed.append(shop.folder)
            news = [line for line in result.lines if not line.startswith(("Wrote ", "No change "))]
            github.say(f"### {shop.title}What changed", news or result.lines)
    return bool(changed) and history.commit_and_push("Pull the menu", changed)


def listed_sources(shop: Shop) -> list[list[str]]:
    """The kind, the file and the address of each source that the shop pulls."""
    listed = shop.run("pull", "--list").require(f"Something needs correcting. {SITE_UNCHANGED}")
    return [line.split("\t") for line in listed.lines]


def is_pull_due(task: str, shop: Shop, sources: list[list[str]]) -> bool:
    tables = [(kind, path) for kind, path, _ in sources if kind != "photo"]
    if not sources or task == "set-up":
        return False
    if task == "push":
        # A push publishes the committed tables, so it works even while their service doesn't.
        return not tables or not all((shop.folder / path).exists() for _, path in tables)
    if task == "hourly" and any(kind == "airtable" for kind, _ in tables):
        return int(github.setting("GITHUB_RUN_NUMBER")) % HOURS_BETWEEN_AIRTABLE_PULLS == 0
    return True


def generate(host: str, task: str) -> None:
    shops = program.shops()
    if any(has_pictures(shop) for shop in shops):
        program.install("vipsthumbnail", "libvips-tools")
    for shop in shops:
        generated = shop.run("generate", f"--output={Path('public', shop.branch)}")
        generated.require(f"Something needs correcting. {SITE_UNCHANGED}")
        if generated.messages:
            github.say(f"### {shop.title}Worth a look", generated.messages)
        readiness = shop.run("check").output.split("\n\n")[-1].splitlines()
        if readiness[1:]:
            github.say(f"### {shop.title}Before you open", readiness[1:])
        if " 0 items " in generated.output and task != "push":
            return github.say(f"A menu with no dishes is not published. {SITE_UNCHANGED}")
    # The empty commit id tells a later run that publishing has not finished. The upload fills it in.
    history.note_published(host, "")
    github.set_output("host", host)


def has_pictures(shop: Shop) -> bool:
    workbooks = [path for path in shop.folder.rglob("*.xlsx") if zipfile.is_zipfile(path)]
    return (shop.folder / "images").is_dir() or any(
        name.startswith("xl/media/") for path in workbooks for name in zipfile.ZipFile(path).namelist()
    )
