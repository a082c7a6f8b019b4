import shutil
import subprocess
from datetime import datetime
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright
from printers import EPOSPrinter
from relay import NTFY, Relay
from servers import Host, Receiver
from shops import Shop

# A Friday, when every fixture shop is open: noon in Berlin, and 19:00 in Taipei.
NOON = "2026-03-13T11:00:00+00:00"

# A release build may be running on the same two cores.
expect.set_options(timeout=30_000)


def pytest_collection_modifyitems(items):
    """The night takes minutes, so it starts first and the other tests run beside it."""
    items.sort(key=lambda item: item.path.name != "test_night.py")


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture(scope="session")
def browser():
    # No name resolves, so nothing but loopback can be reached.
    arguments = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
    # The headless shell is Chromium without a window and its toolbars, which take longer to make than most tests do.
    program = shutil.which("chromium-headless-shell")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=arguments)


@pytest.fixture
def host(tmp_path):
    server = Host(tmp_path)
    yield server
    server.stop()


@pytest.fixture
def mount():
    """Mounts something on a folder, where the system allows."""
    mounted = []

    def mount_on(folder, *arguments):
        folder.mkdir(parents=True, exist_ok=True)
        if subprocess.run(["mount", *arguments, folder], capture_output=True).returncode:
            pytest.skip("mounting is not allowed here")
        mounted.append(folder)
        return folder

    yield mount_on
    for folder in reversed(mounted):
        subprocess.run(["umount", folder], check=True)


@pytest.fixture
def small_disk(mount):
    return lambda folder, size: mount(folder, "-t", "tmpfs", "-o", f"size={size}", "tmpfs")


@pytest.fixture
def receiver():
    server = Receiver()
    yield server
    server.stop()


@pytest.fixture
def printer():
    """Makes a stand-in for an ePOS printer."""
    servers = []
    yield lambda: servers.append(EPOSPrinter()) or servers[-1]
    for server in servers:
        server.stop()


@pytest.fixture
def relay(tmp_path):
    if not NTFY:
        pytest.skip("ntfy is not installed")
    server = Relay(tmp_path)
    yield server
    server.stop()


@pytest.fixture
def shop(tmp_path, host):
    """Makes a shop whose `url` is a sub-folder of the host."""
    return lambda name=None: Shop(tmp_path / (name or "shop"), name, f"{host.url}{name or 'shop'}/public/")


def answer_from(server, origin, route):
    route.fulfill(response=route.fetch(url=server.url + route.request.url.removeprefix(origin)))


@pytest.fixture
def visitor(browser):
    """Opens a browser of its own. A script error, a blocked resource or an outside request fails the test."""
    contexts, faults = [], []

    def open_page(width=390, now=NOON, stand_ins=None, **options):
        """`stand_ins` gives the loopback server that answers in place of each outside origin."""
        defaults = {"has_touch": width < 600, "reduced_motion": "reduce", "service_workers": "block"}
        context = browser.new_context(viewport={"width": width, "height": 760}, **defaults | options)
        context.set_default_timeout(45_000)
        if now:
            context.clock.set_fixed_time(datetime.fromisoformat(now))
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        for origin, server in (stand_ins or {}).items():
            context.route(origin + "**", partial(answer_from, server, origin))
        local = ("http://127.0.0.1", "file:", "data:", "blob:", "sms:", "tel:", *(stand_ins or {}))
        context.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(visitor):
    return visitor()
