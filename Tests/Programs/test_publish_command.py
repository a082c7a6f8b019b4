"""`carte publish`, against real servers on loopback."""

import os
import random
import re
import shutil
import subprocess

import pytest
from shops import CARTE, snapshot
from web_spaces import KINDS, PASSWORD, Line, WebSpace

RECORD = ".carte-published"


@pytest.fixture
def serve(tmp_path):
    spaces = []

    def start(kind):
        spaces.append(WebSpace(kind, tmp_path / "server", tmp_path))
        return spaces[-1]

    yield start
    for space in spaces:
        space.stop()


@pytest.fixture
def site(shop):
    return shop().write("menu/a.csv", "Name,Price\nSoup,4.50\nPie,6\nTea,2\n")


def publish(site, *arguments, **environment):
    environment = os.environ | {"CARTE_PASSWORD": PASSWORD, "NO_PROXY": "127.0.0.1"} | environment
    result = site.run("publish", *arguments, env=environment)
    assert "s3cret" not in result.stdout + result.stderr
    return result


def built(site):
    return {path: data for path, data in snapshot(site.build().public).items() if path != ".carte-manifest"}


def served(folder):
    return {path: data for path, data in snapshot(folder).items() if not path.startswith(".carte-")}


def assert_published(site, destination, folder, *options, others=()):
    result = publish(site, destination, *options)
    assert result.returncode == 0, result.stderr
    assert served(folder) == built(site) | dict(others) and not (folder / ".carte-upload").exists()
    return result


def put(folder, files):
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


@pytest.mark.parametrize("kind", KINDS)
def test_it_sends_what_changed_and_removes_only_its_own(site, serve, kind):
    space = serve(kind)
    site.write("static/ä [1] & #2*.txt", "odd").write("static/old/deep/a.txt", "a")
    first = assert_published(site, space.address(), space.folder)
    assert re.search(r"Sent (\d+) of \1 files", first.stderr)
    record = (space.folder / RECORD).read_text()
    assert "soup" not in record and "127.0.0.1" not in record

    others = {"blog/index.html": b"blog", "item/mine.txt": b"mine"}
    put(space.folder, others)
    before, inodes = served(space.folder), {path: path.stat().st_ino for path in space.folder.rglob("*.*")}
    # The price files keep their sizes.
    site.write("menu/a.csv", "Name,Price\nSoup,4.80\nPie,6\nTea,2\n")
    second = assert_published(site, space.address(), space.folder, others=others)
    changed = {path for path, data in built(site).items() if before[path] != data}
    replaced = {str(path.relative_to(space.folder)) for path, inode in inodes.items() if path.stat().st_ino != inode}
    assert replaced - {RECORD} == changed and f"{len(changed)} files sent, 0 removed" in second.stdout

    shutil.rmtree(site.content / "static")
    site.replace("menu/a.csv", "Pie,6\n", "")
    assert_published(site, space.address(), space.folder, others=others)
    assert not (space.folder / "old").exists() and not (space.folder / "item/pie").exists()
    assert "0 files sent, 0 removed" in publish(site, CARTE_DESTINATION=space.address()).stdout


@pytest.mark.parametrize(
    ("kind", "moment"),
    [
        *((kind, "at the first price") for kind in KINDS),
        ("sftp", "in a photo"),
        ("ftp", "in a photo"),
        ("webdav", "at the first page"),
    ],
)
def test_a_cut_leaves_whole_pages_with_their_prices_and_the_next_run_finishes(site, serve, kind, moment):
    space = serve(kind)
    site.write("static/old.txt", "old")
    assert_published(site, space.address(), space.folder)
    old = built(site)
    (site.content / "static/old.txt").unlink()
    site.write("static/large.bin", random.Random(1).randbytes(3_000_000))
    site.write("menu/a.csv", "Name,Price\n" + "".join(f"Dish {number},7\n" for number in range(12)) + "Soup,5\n")
    new = built(site)

    def is_cut():
        if moment == "in a photo":
            return (space.folder / ".carte-upload/large.bin").exists()
        if moment == "at the first page":
            return any(space.folder.glob("item/dish-*/index.html"))
        return any(not (space.folder / ".carte-upload" / path).exists() for path in prices) and is_all_uploaded()

    def is_all_uploaded():
        return (space.folder / "large.bin").exists()

    prices = [path for path in new if path.startswith("prices/") and new[path] != old[path]]
    line = Line(space.port, is_cut)
    result = publish(site, space.address(line.port))
    line.stop()
    assert line.is_dead and result.returncode == 1 and "ublish again" in result.stderr, result.stderr

    left = served(space.folder)
    assert all(data in (old.get(path), new.get(path)) for path, data in left.items())
    assert "old.txt" in left and "item/pie/index.html" in left
    if any(data != old.get(path) for path, data in left.items() if path.endswith(".html")):
        assert all(left[path] == data for path, data in new.items() if not path.endswith(".html"))
    if kind != "openssh":
        assert set(old) <= set(left)
    assert_published(site, space.address(), space.folder)


def test_what_a_cut_run_put_there_is_removed_when_the_site_no_longer_has_it(site, serve):
    space = serve("sftp")
    line = Line(space.port, lambda: (space.folder / "prices/shop.js").exists())
    site.write("static/draft.txt", "draft")
    assert publish(site, space.address(line.port)).returncode == 1
    line.stop()
    (site.content / "static/draft.txt").unlink()
    assert_published(site, space.address(), space.folder)


def test_a_record_that_was_cut_on_its_way_into_place_is_found(site, tmp_path):
    www = tmp_path / "www"
    assert_published(site, www, www)
    (www / ".carte-upload").mkdir()
    (www / RECORD).rename(www / ".carte-upload" / RECORD)
    assert_published(site.replace("menu/a.csv", "Pie,6\n", ""), www, www)


def test_the_old_website_is_replaced_only_with_force(site, tmp_path):
    www, others = tmp_path / "www", {"index.php": b"php", "assets/old.css": b"css"}
    put(www, others | {"index.html": b"old"})
    before = snapshot(www)
    for options in [[], ["--dry-run"]]:
        result = publish(site, www, *options)
        assert result.returncode == 1 and "index.html" in result.stderr and "--force" in result.stderr
    assert snapshot(www) == before
    assert "index.php" in assert_published(site, www, www, "--force", others=others).stdout

    # A file that someone has edited there is no longer Carte's, and a lost one is sent again.
    put(www, {"item/pie/index.html": b"edited", "cart/index.html": b"edited"})
    (www / "menu.json").unlink()
    assert "cart/index.html" in publish(site.replace("menu/a.csv", "Pie,6\n", ""), www).stderr
    assert_published(site, www, www, "--force", others=others | {"item/pie/index.html": b"edited"})


@pytest.mark.parametrize("path", ["cart", "menu.json/a.txt"])
def test_a_file_where_a_folder_must_be_and_the_reverse_are_left_alone(site, tmp_path, path):
    put(tmp_path / "www", {path: b"mine"})
    result = publish(site, tmp_path / "www", "--force")
    assert result.returncode == 1 and "in the way" in result.stderr and snapshot(tmp_path / "www") == {path: b"mine"}


def test_its_own_file_makes_way_for_a_folder_and_back(site, tmp_path):
    for path in ["static/a", "static/a/b/c", "static/a"]:
        shutil.rmtree(site.content / "static", ignore_errors=True)
        assert_published(site.write(path, "x"), tmp_path / "www", tmp_path / "www")


def test_a_dry_run_lists_the_order_and_changes_nothing(site, tmp_path):
    www = tmp_path / "www"
    assert publish(site, www, "--dry-run").returncode == 0 and not www.exists()
    assert_published(site, www, www)
    before = snapshot(www)
    lines = publish(site.replace("menu/a.csv", "Pie", "Tart"), www, "--dry-run").stdout.splitlines()
    order = ["send prices/0.js", "send item/tart/index.html", "send index.html", "remove item/pie/index.html"]
    places = [lines.index("Would " + step) for step in order]
    assert places == sorted(places) and snapshot(www) == before


def test_a_branch_within_the_site_has_its_own_record(site, tmp_path):
    www = tmp_path / "www"
    site.write("../north/site.json", {"name": "North"})
    assert publish(site, www, "--base=content", "--content=north", "--into=north").returncode == 0
    branch = snapshot(www / "north")
    assert publish(site, www).returncode == 0 and snapshot(www / "north") == branch
    assert b"North" in branch["index.html"] and RECORD in branch


@pytest.mark.parametrize("kind", ["sftp", "webdav", "ftp"])
def test_a_refused_sign_in(site, serve, kind):
    address = serve(kind).address().replace("me@shop@", "me@shop:s3cret-but-wrong@")
    result = publish(site, address)
    assert result.returncode == 1 and "refused the sign-in" in result.stderr


@pytest.mark.parametrize("kind", [*KINDS, "folder"])
def test_a_full_disk_leaves_the_old_site(site, serve, small_disk, tmp_path, kind):
    disk = small_disk(tmp_path / "server", "1m")
    destination = disk / "www/shop" if kind == "folder" else serve(kind).address()
    assert_published(site, destination, disk / "www/shop")
    before = snapshot(disk)
    result = publish(site.write("static/large.bin", bytes(2_000_000)), destination)
    assert result.returncode == 1 and "disk is full" in result.stderr, result.stderr
    assert snapshot(disk) == before


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        ([], 2, "CARTE_DESTINATION"),
        (["sftp://me:my", "s3cret@127.0.0.1"], 2, "one word too many"),
        (["me:s3cret@127.0.0.1:/www"], 1, "sftp://user@"),
        (["gopher://me:s3cret@127.0.0.1/"], 1, "must start with"),
        (["sftp://me:s3cret@/www"], 1, "can't be read"),
        ([":sftp,host=127.0.0.1,port=1,user=me,pass=s3cret:www"], 1, "can't publish to :sftp:…"),
        ([":sftp,host=127.0.0.1,pass='s3cret:www"], 1, "can't publish"),
        (["ftp://me@127.0.0.1:1/"], 1, "can't be reached"),
        (["www.example.test/public_html"], 1, "looks like a server"),
        (["sftp//me:s3cret@127.0.0.1/www"], 1, "looks like a server"),
        (["nowhere:www"], 1, "no remote of that name"),
        (["content/site"], 1, "overlaps with the content"),
    ],
)
def test_a_bad_destination_is_explained_without_its_password(site, words, code, message):
    before = snapshot(site.content)
    result = publish(site, *words)
    assert result.returncode == code and message in result.stderr, result.stderr
    assert snapshot(site.content) == before


def test_a_missing_password_and_a_server_without_tls(site, serve):
    address = serve("ftp").address()
    assert "needs a password" in publish(site, address, CARTE_PASSWORD="").stderr
    assert "doesn't speak" in publish(site, address.replace("ftp:", "ftps:")).stderr


def test_a_missing_rclone_a_damaged_record_and_a_faulty_menu(site, tmp_path):
    www = tmp_path / "www"
    assert "apt-get install rclone" in publish(site, www, PATH="/nowhere").stderr
    put(www, {RECORD: b"carte-published 2\nend\n"})
    assert "newer carte" in publish(site, www).stderr
    assert publish(site.write("menu/a.csv", "Name,Price\nSoup,ten\n"), www).returncode == 1
    assert list(snapshot(www)) == [RECORD]


def test_no_password_is_among_rclones_arguments(site, serve, tmp_path):
    spy = tmp_path / "bin/rclone"
    put(
        tmp_path,
        {"bin/rclone": f'#!/bin/sh\necho "$*" >>{tmp_path}/calls\nexec {shutil.which("rclone")} "$@"'.encode()},
    )
    spy.chmod(0o755)
    address = serve("sftp").address().replace("me@shop@", f"me@shop:{PASSWORD}@")
    subprocess.run([CARTE, "publish", address], cwd=site.folder, env={"PATH": spy.parent, "HOME": tmp_path}, check=True)
    calls = (tmp_path / "calls").read_text()
    assert "move" in calls and "s3cret" not in calls and "127.0.0.1" not in calls
