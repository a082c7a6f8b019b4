import os
import re
import signal
import struct
import subprocess
import time
from io import BytesIO

import pytest
from photos import phone_photo
from PIL import Image
from shops import CARTE, snapshot

MENU = "## Tea — 2\n\n![](<images/My [tea].JPG>)\n"


@pytest.fixture
def site(shop):
    return shop().write("menu/a.md", MENU).write("images/My [tea].JPG", phone_photo((4000, 3000)))


def without_tools(site):
    return site.run("generate", env=os.environ | {"PATH": "/nonexistent"})


def test_a_phone_photo_comes_out_upright_in_a_few_widths_with_no_metadata(site):
    copies = {path: data for path, data in snapshot(site.build().public).items() if path.startswith("images/")}
    images = sorted((Image.open(BytesIO(data)) for data in copies.values()), key=lambda image: image.width)
    assert [(image.format, *image.size) for image in images] == [
        ("WEBP", 400, 533),
        ("WEBP", 800, 1067),
        ("WEBP", 1600, 2133),
    ]
    red, _, blue = images[0].getpixel((200, 100))
    assert red > 200 and blue < 60
    assert not any(re.search(b"EXIF|Exif|XMP |ICCP|SecretPhone", data) for data in copies.values())

    tag = re.search(r"<img [^>]*>", (site.public / "index.html").read_text())[0]
    assert 'width="1600" height="2133"' in tag and re.findall(r"webp (\d+)w", tag) == ["400", "800", "1600"]


def test_a_second_build_converts_nothing_even_after_a_fresh_checkout(site):
    before = snapshot(site.build().public)
    site.write("images/My [tea].JPG", (site.content / "images/My [tea].JPG").read_bytes())
    assert without_tools(site).returncode == 0 and snapshot(site.public) == before
    site.write("images/My [tea].JPG", phone_photo(colour="green"))
    result = without_tools(site)
    assert result.returncode == 1 and "apt-get install libvips-tools" in result.stderr


def test_only_photos_need_the_tool(shop):
    assert without_tools(shop("sample").write("images/unused.jpg", phone_photo())).returncode == 0


def test_small_and_clear_pictures_stay_so(shop):
    file = BytesIO()
    Image.new("RGBA", (120, 80), (255, 0, 0, 0)).save(file, "PNG")
    site = shop().configure(logo="images/logo.png").write("images/logo.png", file.getvalue()).build()
    [copy] = [Image.open(path) for path in site.public.glob("images/*")]
    assert copy.size == (120, 80) and copy.getpixel((5, 5))[3] == 0


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"not a photo", "is damaged"),
        (phone_photo()[:9000], "is damaged"),
        (phone_photo(kind="PNG")[:2000], "is damaged"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 60000, 60000), "limits are 120 megapixels"),
    ],
    ids=["text", "cut JPEG", "cut PNG", "too many pixels"],
)
def test_a_bad_photo_is_named_among_good_ones(shop, data, message):
    site = shop().write("menu/a.md", "".join(f"## {name} — 2\n![](images/{name}.jpg)\n" for name in "abcd"))
    for name, colour in zip("acd", ["red", "green", "white"], strict=True):
        site.write(f"images/{name}.jpg", phone_photo(colour=colour))
    result = site.write("images/b.jpg", data).run("generate")
    assert result.returncode == 1 and result.stderr.count("error:") == 1
    assert "a.md:4:1: error: 'images/b.jpg'" in result.stderr and message in result.stderr


def test_a_terminal_sees_progress(site):
    ours, theirs = os.openpty()
    subprocess.run([CARTE, "generate"], cwd=site.folder, stderr=theirs, check=True)
    os.close(theirs)
    assert b"Converting photos: 0 of 1" in os.read(ours, 4096)
    os.close(ours)


def with_tool(site, script):
    """An environment in which `vipsthumbnail` is this shell script."""
    tool = site.folder / "bin/vipsthumbnail"
    tool.parent.mkdir(exist_ok=True)
    tool.write_text(f"#!/bin/sh\n{script}\n")
    tool.chmod(0o755)
    return os.environ | {"PATH": f"{tool.parent}:{os.environ['PATH']}"}


def test_a_cached_photo_that_was_cut_short_is_converted_again(site, tmp_path):
    before = snapshot(site.build().public)
    for copy in tmp_path.glob("cache/**/*.800.webp"):
        copy.write_bytes(copy.read_bytes()[:200])
    assert snapshot(site.build().public) == before


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("kill -9 $$", "killed by signal 9"),
        ("echo 'error while loading shared libraries'; exit 127", "shared libraries"),
    ],
)
def test_a_failed_converter_is_not_blamed_on_the_photo(site, script, cause):
    result = site.run("generate", env=with_tool(site, script))
    assert result.returncode == 1 and cause in result.stderr and "damaged" not in result.stderr


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_conversion_is_cleared(site, tmp_path, ending):
    started = site.folder / "started"
    process = subprocess.Popen(
        [CARTE, "generate"],
        cwd=site.folder,
        env=with_tool(site, f"touch '{started}'; sleep 3"),
        # Tests that run as a shell's background job would hand down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not started.exists():
        assert process.poll() is None
        time.sleep(0.01)
    process.send_signal(ending)
    assert process.wait() == -ending
    if ending == signal.SIGKILL:
        site.build()
    assert not list(tmp_path.glob("cache/**/work-*"))


def with_late_description(data):
    """Moves a HEIF file's `meta` box past 64 kB. The picture stays where the box says that it is."""
    start = data.index(b"meta") - 4
    box = data[start : start + int.from_bytes(data[start : start + 4], "big")]
    padding = struct.pack(">I4s", 70_000, b"free") + bytes(70_000 - 8)
    return data[: start + 4] + b"free" + bytes(len(box) - 8) + data[start + len(box) :] + padding + box


@pytest.fixture
def heic(tmp_path):
    (tmp_path / "a.jpg").write_bytes(phone_photo((640, 480)))
    subprocess.run(["vips", "heifsave", "a.jpg", "a.heic"], cwd=tmp_path, check=True)
    return (tmp_path / "a.heic").read_bytes()


def test_a_heic_with_its_description_at_the_end_is_read(shop, heic):
    site = shop().configure(logo="images/a.heic").write("images/a.heic", with_late_description(heic)).build()
    assert sorted(Image.open(path).format for path in site.public.glob("images/*")) == ["WEBP", "WEBP"]


def test_a_heic_that_cannot_be_decoded_names_libheif(shop, heic):
    site = shop().configure(logo="images/a.heic").write("images/a.heic", heic.replace(b"hvc1", b"new1"))
    assert "libheif 1.18" in site.run("generate").stderr
