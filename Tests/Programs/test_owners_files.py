"""A build, an init and a translation lose nothing of the owner's."""

import itertools
import os
import random
import shutil
import subprocess
import threading
import time
from contextlib import contextmanager

import pytest
from shops import CARTE, carte, snapshot

PRICES = itertools.count(1)

needs_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can give files away")


@pytest.fixture
def site(shop):
    return shop().write("menu/a.md", "".join(f"## Dish {n} — 2\n" for n in range(50))).build()


@pytest.fixture
def crowded(site):
    """With so many files of the owner's, carrying them takes a while."""
    (site.public / "uploads").mkdir()
    for number in range(1500):
        (site.public / f"own-{number}.txt").write_text("mine")
        (site.public / f"uploads/{number}.txt").write_text("mine")
    return site


@contextmanager
def meanwhile(step):
    """Calls `step` with 0, 1, 2… on another thread. Gives the numbers for which it worked."""
    done, stop = [], threading.Event()

    def work():
        for number in itertools.count():
            if stop.wait(0.001):
                return
            try:
                step(number)
                done.append(number)
            except (OSError, subprocess.CalledProcessError):
                pass

    thread = threading.Thread(target=work)
    thread.start()
    try:
        yield done
    finally:
        stop.set()
        thread.join()


def repriced(site):
    """With the same content, a build would leave the output alone."""
    return site.write("menu/b.md", f"## Pie — {next(PRICES)}")


def late_file(site, number):
    return site.public / ["", "uploads", "item/dish-1"][number % 3] / f"late-{number}.txt"


def test_files_written_during_builds_stay(crowded):
    with meanwhile(lambda number: late_file(crowded, number).write_text("late")) as written:
        for _ in range(5):
            repriced(crowded).build()
    assert len(written) > 20
    assert [number for number in written if not late_file(crowded, number).exists()] == []


def test_files_written_during_killed_builds_come_back(crowded):
    started = time.monotonic()
    repriced(crowded).build()
    duration, dice = time.monotonic() - started, random.Random(1)
    with meanwhile(lambda number: late_file(crowded, number).write_text("late")) as written:
        for _ in range(20):
            process = subprocess.Popen([CARTE, "generate"], cwd=repriced(crowded).folder, stdout=subprocess.DEVNULL)
            time.sleep(dice.uniform(0.5, 1.5) * duration)
            process.kill()
            process.wait()
            assert (crowded.public / "uploads/7.txt").exists() and (crowded.public / "index.html").exists()
    crowded.build()
    assert [number for number in written if not late_file(crowded, number).exists()] == []
    assert not (crowded.public / "uploads").is_symlink() and not list(crowded.folder.glob(".*"))


def test_files_removed_or_replaced_during_builds_stay_so(crowded):
    def change(number):
        file = crowded.public / f"own-{number}.txt"
        if number % 2:
            file.unlink()
        else:
            (crowded.folder / "new").write_text("newer")
            (crowded.folder / "new").rename(file)

    with meanwhile(change) as changed:
        for _ in range(3):
            repriced(crowded).build()
    files = snapshot(crowded.public)
    assert len(changed) > 20
    assert [n for n in changed if files.get(f"own-{n}.txt") != (None if n % 2 else b"newer")] == []


def test_commits_made_during_builds_stay(crowded):
    def git(*arguments):
        command = ["git", "-C", crowded.public, "-c", "user.name=A", "-c", "user.email=a@example.com", *arguments]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    git("init")
    with meanwhile(lambda number: git("commit", "--allow-empty", "--message", str(number))) as committed:
        while len(committed) < 30:
            repriced(crowded).build()
    git("fsck", "--strict")
    assert set(committed) <= set(map(int, git("log", "--format=%s").split()))


@pytest.mark.parametrize("place", ["photos", "item/dish-1/photos", "item"])
def test_a_folder_mounted_from_the_same_disk_is_left_alone(site, mount, place):
    photos = site.folder / "photos"
    photos.mkdir()
    (photos / "a.jpg").write_text("mine")
    mount(site.public / place, "--bind", photos)
    site.write("menu/a.md", "## Pie — 3").build()
    assert (photos / "a.jpg").read_text() == "mine" and (site.public / place / "a.jpg").exists()
    assert (site.public / "item/pie/index.html").exists() and not (site.public / "item/dish-2").exists()


@needs_root
@pytest.mark.parametrize("from_inside", [False, True])
def test_owners_groups_and_modes_stay(site, from_inside):
    (site.public / "own").mkdir(mode=0o710)
    for path in [site.public, *site.public.rglob("*")]:
        os.chown(path, 33, 33)
    os.chown(site.public / "cart", 34, 35)
    site.public.chmod(0o2750)
    (site.public / "menu.json").chmod(0o640)

    def accesses():
        found = {path: path.stat() for path in [site.public, *site.public.rglob("*")]}
        return {path: (status.st_uid, status.st_gid, status.st_mode) for path, status in found.items()}

    before = accesses()
    site.write("menu/b.md", "## Pie — 3")
    options = ["--content", site.content, "--output", site.public]
    assert carte("generate", *options, cwd=site.public if from_inside else site.folder).returncode == 0
    after = accesses()
    assert before.items() <= after.items() and after[site.public / "item/pie/index.html"][:2] == (33, 33)


@pytest.mark.parametrize("from_inside", [False, True])
@pytest.mark.parametrize(
    "name", ["public/.carte-build", ".public.carte-build", "public/.carte-work", ".public.carte-work"]
)
def test_a_folder_with_the_name_of_cartes_own_is_kept(site, name, from_inside):
    (site.folder / name).mkdir()
    (site.folder / name / "notes.txt").write_text("mine")
    options = ["--content", site.content, "--output", site.public]
    result = carte("generate", *options, cwd=site.public if from_inside else site.folder)
    assert result.returncode == 0 or "carte didn't write it" in result.stderr
    assert (site.folder / name / "notes.txt").read_text() == "mine"


def test_a_generated_file_that_was_written_over_is_named_and_a_copy_kept(site, tmp_path):
    built = (site.public / ".carte-manifest").stat().st_mtime
    (site.public / "404.html").write_text("mine")
    os.utime(site.public / "404.html", (built + 1, built + 1))
    assert "replaced public/404.html" in site.run("generate").stderr
    assert [copy.read_text() for copy in tmp_path.glob("cache/**/404.html")] == ["mine"]
    assert "replaced" not in site.run("generate").stderr


def test_a_missing_manifest_is_named(site):
    (site.public / ".carte-manifest").unlink()
    result = site.run("generate")
    assert result.returncode == 1 and "public/.carte-manifest" in result.stderr


def test_init_on_a_full_disk_writes_nothing(tmp_path, small_disk):
    disk = small_disk(tmp_path / "disk", "256k")
    (disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).free - 12_000))
    result = carte("init", disk / "shop")
    assert result.returncode == 1 and "no space left" in result.stderr and not (disk / "shop").exists()
    (disk / "filler").unlink()
    assert carte("init", disk / "shop").returncode == carte("init", tmp_path / "roomy").returncode == 0
    assert snapshot(disk / "shop") == snapshot(tmp_path / "roomy")


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_translate_keeps_a_files_links_and_mode(shop, link):
    site = shop().write("menu/a.md", "## Tea — 2").write("static/german.json", {"Tea": "Tee"})
    real, linked = site.content / "static/german.json", site.content / "translations/de.json"
    real.chmod(0o600)
    linked.parent.mkdir()
    link(real, linked)
    assert site.run("translate", "de").returncode == 0
    assert linked.samefile(real) and real.stat().st_mode & 0o777 == 0o600
    assert '"Shop": ""' in real.read_text() and '"Tea": "Tee"' in real.read_text()
