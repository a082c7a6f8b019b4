"""A build over an earlier one writes only what has changed."""

import os

import pytest
from shops import Shop, carte, snapshot

SALE = {"id": "1", "date": "2026-03-13", "lines": [{"name": "Tea", "price": 2}]}


@pytest.fixture
def site(shop):
    site = shop().write("menu/a.md", "## Tea — 2\n## Pie — 3").write("purchases/a.json", SALE)
    return site.write("static/big.bin", bytes(200_000)).write("static/empty.txt", "").build()


def times(folder):
    return {path: (folder / path).stat().st_mtime_ns for path in snapshot(folder)}


def test_the_same_content_touches_nothing(site):
    before, folder = times(site.public), site.public.stat().st_ino
    assert times(site.build().public) == before and site.public.stat().st_ino == folder
    assert not list(site.folder.glob(".*"))


@pytest.mark.parametrize("way", ["swapped", "from inside", "plain POSIX", "with a disk mounted inside"])
def test_just_the_files_whose_bytes_changed_get_a_new_time(site, small_disk, way):
    if way == "with a disk mounted inside":
        small_disk(site.public / "receipts", "1m")
        site.build()
    old_bytes, old_times = snapshot(site.public), times(site.public)
    site.write("menu/a.md", "## Tea — 2.50\n## Cake — 3").write("static/big.bin", bytes(199_999) + b"x")
    result = carte(
        *["generate", "--content", site.content, "--output", site.public],
        cwd=site.public if way == "from inside" else site.folder,
        env=os.environ | ({"CARTE_POSIX": "1"} if way == "plain POSIX" else {}),
    )
    assert result.returncode == 0 and "replaced" not in result.stderr
    assert site.run("generate", "--output", "fresh").returncode == 0
    new_bytes = snapshot(site.public)
    assert new_bytes == snapshot(site.folder / "fresh")
    kept = {path for path, time in times(site.public).items() if old_times.get(path) == time}
    assert kept == {path for path, data in new_bytes.items() if old_bytes.get(path) == data}
    assert {"receipts/1/index.html", "empty.txt"} <= kept and "big.bin" not in kept


def test_what_one_build_changed_is_no_edit_to_the_next(site):
    for price in "456":
        assert "replaced" not in site.write("menu/a.md", f"## Tea — {price}\n## Pie — 3").run("generate").stderr


@pytest.mark.parametrize("damage", [os.unlink, lambda path: path.write_bytes(b"x" * path.stat().st_size)])
def test_a_page_that_is_gone_or_differs_is_written_again(site, damage):
    before = snapshot(site.public)
    damage(site.public / "item/tea/index.html")
    assert snapshot(site.build().public) == before


def test_pages_that_were_only_touched_are_no_edits_after_the_next_build(site):
    os.utime(site.public / "index.html")
    site.build().write("menu/a.md", "## Tea — 9\n## Pie — 3")
    assert "replaced" not in site.run("generate").stderr


def test_a_link_in_place_of_a_folder_is_refused_even_with_nothing_to_write(site):
    (site.public / "item").rename(site.folder / "elsewhere")
    (site.public / "item").symlink_to("../elsewhere")
    assert "in the way" in site.run("generate").stderr


def test_many_purchases_give_the_same_faults_and_figures_as_few(tmp_path):
    sales = [
        SALE | {"id": str(number), "lines": [{"item": "tea", "quantity": 1 + number % 3}]} for number in range(450)
    ]
    site = Shop(tmp_path).write("menu/a.md", "## Tea — 2").write("purchases/a.json", sales)
    assert '"total":"1800.00"' in site.run("report", "--format", "json").stdout.replace(" ", "")
    for number in [7, 333]:
        sales[number]["lines"] = [{"item": f"tee{number}"}]
    errors = [
        line for line in site.write("purchases/a.json", sales).run("check").stderr.splitlines() if "error:" in line
    ]
    assert len(errors) == 2 and "'tee7'" in errors[0] and "'tee333'" in errors[1]
