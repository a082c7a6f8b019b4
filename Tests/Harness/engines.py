"""Firefox and WebKit, through WebDriver. Nothing is fetched for them, and neither calls home."""

import base64
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.print_page_options import PrintOptions
from selenium.webdriver.support.ui import WebDriverWait
from servers import free_port
from shops import PROJECT

os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}

GECKO = shutil.which("geckodriver", path=f"{PROJECT}/.tools/gecko/bin:{os.environ['PATH']}")
IS_STILL = "return document.getAnimations().every((one) => one.effect.getTiming().iterations === Infinity)"
PAPERS = {"A4": (21.0, 29.7), "Letter": (21.59, 27.94)}
QUIET_FIREFOX = {
    "app.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "toolkit.telemetry.enabled": False,
}


class Engine:
    """A window. Each step is tried until the page is ready for it."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, step):
        return WebDriverWait(self.driver, 45, 0.1, [WebDriverException]).until(lambda _: step())

    def goto(self, url):
        self.driver.get(url)

    def element(self, selector):
        def shown():
            return next(filter(lambda one: one.is_displayed(), self.driver.find_elements("css selector", selector)), 0)

        return self.until(shown)

    def evaluate(self, selector, expression):
        return self.driver.execute_script(f"const [element] = arguments; return {expression}", self.element(selector))

    def click(self, selector):
        def attempt():
            # The middle is clear of the sticky bars.
            self.evaluate(selector, "element.scrollIntoView({ block: 'center', behavior: 'instant' })")
            self.until(lambda: self.driver.execute_script(IS_STILL))
            self.element(selector).click()
            return True

        self.until(attempt)

    def type(self, selector, text):
        self.click(selector)
        self.element(selector).send_keys(text)

    def expect_text(self, selector, text):
        self.until(lambda: text in self.evaluate(selector, "element.textContent"))


def under_x(command, **environment):
    """WebKit needs a display, and its sandbox can't start inside a container."""
    settings = {"WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    return subprocess.Popen(
        ["xvfb-run", "--auto-servernum", *map(str, command)],
        env=os.environ | settings | environment,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )


@contextmanager
def firefox(is_dark=False):
    if not GECKO:
        pytest.skip("geckodriver is not installed")
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    for name, value in (QUIET_FIREFOX | {"ui.systemUsesDarkTheme": int(is_dark)}).items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(GECKO)) as driver:
        driver.set_window_size(500, 900)
        yield Engine(driver)


@contextmanager
def webkit(is_dark=False):
    port = free_port()
    theme = "Adwaita:dark" if is_dark else "Adwaita"
    process = under_x(["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"], GTK_THEME=theme)
    try:
        wait_for(port, process)
        with webdriver.Remote(f"http://127.0.0.1:{port}", options=webdriver.WebKitGTKOptions()) as driver:
            driver.set_window_size(450, 900)
            yield Engine(driver)
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def wait_for(port, process):
    while process.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    raise AssertionError("WebKitWebDriver ended early")


def print_in_firefox(jobs):
    """Each job is an address, a paper such as "A4" or "A4 landscape", and a file."""
    with firefox() as window:
        for url, paper, file in jobs:
            window.goto(url)
            options = PrintOptions()
            options.page_width, options.page_height = PAPERS[paper.split()[0]]
            if paper.endswith("landscape"):
                options.orientation = "landscape"
            file.write_bytes(base64.b64decode(window.driver.print_page(options)))


def print_in_webkit(jobs):
    # Only the system's Python has GTK.
    printer = ["/usr/bin/python3", Path(__file__).with_name("webkit_printer.py")]
    assert under_x([*printer, *(part for job in jobs for part in job)]).wait(200) == 0
