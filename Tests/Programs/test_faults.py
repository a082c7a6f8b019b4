import os
import random
import resource
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from shops import CARTE, Shop, carte, snapshot

OWN = {"CNAME": b"example.com", ".git/HEAD": b"ref"}


def menu(price):
    return "".join(f"# Part {n}\n" * (n % 20 == 0) + f"## Dish {price} {n} — {price}\n" for n in range(200))


class Rebuild:
    """A shop whose output holds the old site and the owner's files, and whose content is already the new one."""

    def __init__(self, folder):
        self.shop = Shop(folder).write("menu/a.md", menu(2))
        self.public = self.shop.public
        self.new = snapshot(self.shop.build().public) | OWN
        self.shop.write("menu/a.md", menu(1)).build()
        for path, data in OWN.items():
            (self.public / path).parent.mkdir(exist_ok=True)
            (self.public / path).write_bytes(data)
        self.old = snapshot(self.public)
        shutil.copytree(self.shop.content, folder / "old")
        self.shop.write("menu/a.md", menu(2))

    def start(self, content="content", cwd=None):
        command = [CARTE, "generate", "--content", self.shop.folder / content, "--output", self.public]
        return subprocess.Popen(command, cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def served(self):
        """The output after a kill. An owner's folder may then be behind a link, which a snapshot doesn't follow."""
        return snapshot(self.public) | {path: (self.public / path).read_bytes() for path in OWN}

    def kill_at_random(self, check, cwd=None):
        started = time.monotonic()
        self.start(cwd=cwd).wait()
        duration, dice = time.monotonic() - started, random.Random(1)
        interrupted = 0
        for run in range(300):
            # The site that is there already would leave nothing to write.
            process = self.start("old" if self.served() == self.new else "content", cwd)
            time.sleep(dice.uniform(0.2, 1.1) * duration)
            process.kill()
            was_killed = process.wait() == -signal.SIGKILL
            interrupted += was_killed and any(self.shop.folder.glob("**/.*carte-work"))
            check(self.served())
            if run >= 30 and interrupted >= 10:
                break
        assert interrupted >= 10, "too few builds were killed while they wrote"
        assert self.start(cwd=cwd).wait() == 0
        self.assert_tidy(self.new)

    def assert_tidy(self, site):
        assert snapshot(self.public) == site
        assert not list(self.shop.folder.glob(".*")) and not (self.public / ".carte-work").exists()


@pytest.fixture
def rebuild(tmp_path):
    return Rebuild(tmp_path)


def test_a_killed_build_leaves_the_old_site_or_the_new(rebuild):
    def check(site):
        assert site in (rebuild.old, rebuild.new)

    rebuild.kill_at_random(check)


def test_without_a_swap_no_file_is_ever_partial(rebuild):
    def check(site):
        assert OWN.items() <= site.items()
        for path, data in site.items():
            assert path.startswith(".carte-") or data in (rebuild.old.get(path), rebuild.new.get(path))

    rebuild.kill_at_random(check, cwd=rebuild.public)


def test_an_owners_file_with_an_old_encoding_in_its_name_stays(rebuild):
    name = os.fsdecode(b"men\xfc.pdf")
    (rebuild.public / name).write_bytes(b"mine")
    rebuild.shop.build().build()
    rebuild.assert_tidy(rebuild.new | {name: b"mine"})


def test_builds_at_once_take_turns(rebuild):
    processes = [rebuild.start(content) for content in ["content", "old"] * 3]
    assert [process.wait() for process in processes] == [0] * 6
    rebuild.assert_tidy(rebuild.old if snapshot(rebuild.public) == rebuild.old else rebuild.new)


def test_a_write_that_fails_leaves_the_old_site(rebuild):
    result = rebuild.shop.run(
        "generate", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))
    )
    assert result.returncode == 1 and "The old site is unchanged" in result.stderr
    rebuild.assert_tidy(rebuild.old)


def test_a_full_disk_leaves_the_old_site(tmp_path, small_disk):
    rebuild = Rebuild(small_disk(tmp_path / "disk", "8m"))
    (rebuild.shop.folder / "filler").write_bytes(bytes(shutil.disk_usage(rebuild.public).free - 300_000))
    result = rebuild.shop.run("generate")
    assert result.returncode == 1 and "no space left" in result.stderr
    rebuild.assert_tidy(rebuild.old)


def test_a_mount_point_is_written_in_place(tmp_path, small_disk):
    small_disk(tmp_path / "public", "16m")
    rebuild = Rebuild(tmp_path)
    rebuild.shop.build()
    rebuild.assert_tidy(rebuild.new)


def test_a_read_only_output_is_refused():
    # Root may write anywhere, so this runs as someone else, in a place that they can reach.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rebuild = Rebuild(folder / "shop")
        program = shutil.copy(CARTE, folder)
        folder.chmod(0o755)
        rebuild.shop.folder.chmod(0o777)
        rebuild.public.chmod(0o555)
        result = rebuild.shop.run("generate", program=program, user=65534 if os.geteuid() == 0 else None)
        assert result.returncode == 1 and "permission denied" in result.stderr
        rebuild.assert_tidy(rebuild.old)


def test_the_machines_locale_and_time_zone_make_no_difference(shop):
    site = shop("pizzeria").replace("purchases/sample.json", "12:30", "23:30:00Z")
    before = snapshot(site.build().public)
    elsewhere = {"LANG": "tr_TR.UTF-8", "LC_ALL": "ar_EG.UTF-8", "TZ": "Pacific/Kiritimati", "TZDIR": "/nonexistent"}
    assert carte("generate", cwd=site.folder, env=elsewhere).returncode == 0
    assert snapshot(site.public) == before and b"15. M\xc3\xa4rz 2026 00:30" in before["receipts/tisch-4/index.html"]
