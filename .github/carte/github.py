"""How a step talks to GitHub: its settings, its outputs, the run's summary and the API."""

import json
import os
import re
import secrets
import urllib.error
import urllib.request
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any


class Problem(Exception):
    """Why a run can't go on, in the owner's words."""

    def __init__(self, sentence: str, details: Iterable[str] = ()) -> None:
        super().__init__(sentence)
        self.details = list(details)


def setting(name: str) -> str:
    """A secret or a variable. Empty where it isn't set."""
    return os.environ.get(name, "").strip()


def event() -> dict:
    """The event that started this run."""
    return json.loads(Path(setting("GITHUB_EVENT_PATH")).read_text(encoding="utf-8"))


def field(name: str) -> str:
    """What was typed into the form. Empty where there was no form."""
    return str((event().get("inputs") or {}).get(name) or "").strip()


def is_ticked(name: str) -> bool:
    return field(name).lower() == "true"


def scratch(name: str) -> Path:
    """A path outside the repository, which lasts for this run."""
    return Path(setting("RUNNER_TEMP"), name)


def set_output(name: str, value: str = "yes") -> None:
    with open(setting("GITHUB_OUTPUT"), "a", encoding="utf-8") as outputs:
        outputs.write(f"{name}={value}\n")


def say(markdown: str, details: Iterable[str] = ()) -> None:
    """Adds a paragraph to the summary. `details` follow as a list, and stay plain text."""
    lines = [markdown, "", *(f"- {as_text(detail)}" for detail in details), ""]
    with open(setting("GITHUB_STEP_SUMMARY"), "a", encoding="utf-8") as summary:
        summary.write("\n".join(lines) + "\n")
    print("\n".join(lines), flush=True)


def report(problem: Problem) -> None:
    say(f"### {as_text(str(problem))}", problem.details)


def as_text(words: str) -> str:
    """Keeps Markdown from making a link, a picture or a heading of someone's words."""
    return re.sub(r"([\\`*_\[\]<>#|~&$])", r"\\\1", " ".join(words.split()))


@contextmanager
def log_commands_off() -> Iterator[None]:
    """Stops GitHub from running log lines as commands, since a dish's name could look like one."""
    token = secrets.token_hex(16)
    print(f"::stop-commands::{token}", flush=True)
    try:
        yield
    finally:
        print(f"::{token}::", flush=True)


def request(method: str, url: str, token: str, body: object = None) -> tuple[int, Any]:
    """The status and the JSON of an API's answer. The status is 0 if there was no answer."""
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json", "User-Agent": "carte"}
    data = None if body is None else json.dumps(body).encode()
    try:
        with urllib.request.urlopen(urllib.request.Request(url, data, headers, method=method), timeout=60) as answer:
            status, text = answer.status, answer.read()
    except urllib.error.HTTPError as refusal:
        status, text = refusal.code, refusal.read()
    except (OSError, ValueError):
        return 0, {}
    try:
        return status, json.loads(text)
    except ValueError:
        return status, {}


def ask(method: str, path: str, body: object = None) -> tuple[int, Any]:
    """Calls GitHub's API about this repository."""
    url = f"{setting('GITHUB_API_URL')}/repos/{setting('GITHUB_REPOSITORY')}{path}"
    return request(method, url, setting("GITHUB_TOKEN"), body)
