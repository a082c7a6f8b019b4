"""Builds carte, runs it, and puts its messages in the owner's words."""

import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import github
from history import git

# The workflow keeps this folder in a cache, for as long as Carte's sources stay the same.
FOLDER = Path.home() / ".cache/carte-program"
PINNED_SOURCE = Path(".github/carte-source")
SWIFT_IMAGE = "swift:6.3-bookworm"

# What the options of a terminal are called in the workflows' forms.
FORM_WORDS = {
    "add --trust": 'run Publish with "Accept" ticked',
    "add --force": 'run Publish with "Replace" ticked',
    "publish with --force": 'run Publish with "Replace" ticked',
    "--name": "The name",
    "--currency": "The currency",
    "--language": "The language",
    "Its currency, like": "Write its code, like",
    "Its language, like": "Write its code, like",
}


@dataclass
class Result:
    is_good: bool
    output: str
    #: The errors and warnings.
    messages: list[str]

    @property
    def lines(self) -> list[str]:
        return [line.strip() for line in self.output.splitlines() if line.strip()]

    def require(self, sentence: str) -> "Result":
        if not self.is_good:
            raise github.Problem(sentence, self.messages)
        return self


@dataclass
class Shop:
    """The shop in content/, or one of its branches in branches/."""

    branch: str = ""

    @property
    def folder(self) -> Path:
        return Path("branches", self.branch) if self.branch else Path("content")

    @property
    def title(self) -> str:
        """The branch's name as the start of a heading. Empty for the main shop."""
        return f"{github.as_text(self.branch)}: " if self.branch else ""

    def run(self, command: str, *arguments: str) -> Result:
        base = ["--base=content"] if self.branch else []
        return carte(command, f"--content={self.folder}", *base, *arguments)


def shops() -> list[Shop]:
    branches = sorted(folder.name for folder in Path("branches").glob("[!.]*") if folder.is_dir())
    return [Shop(), *map(Shop, branches)]


def carte(*arguments: str) -> Result:
    def run() -> subprocess.CompletedProcess[str]:
        command = [FOLDER / "bin/carte", *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")

    result = run()
    earlier_output = ""
    if "needs the program vipsthumbnail" in result.stderr:
        install("vipsthumbnail", "libvips-tools")
        earlier_output, result = result.stdout, run()
    print(result.stderr, flush=True)
    messages = [in_plain_words(line) for line in result.stderr.splitlines() if re.search(r"(error|warning): ", line)]
    if result.returncode and not messages:
        messages = [in_plain_words(line) for line in result.stderr.splitlines()[:1]]
    return Result(result.returncode == 0, earlier_output + result.stdout, messages)


def in_plain_words(message: str) -> str:
    message = re.sub(r"^carte: (error: )?", "", message)
    # A pull reports its errors at the table's address in site.json. The owner never sees that file, so drop the place.
    message = re.sub(r"^\S*site\.json:\d+:\d+: error: (?=.*Correct the table|can't pull)", "", message)
    message = re.sub(r"^[^:]*\.xlsx\[(.*?)\]:\d+:\d+: (?:error: )?", r"Sheet \1: ", message)
    message = re.sub(r"^([^:]*):(\d+):\d+: (?:error: )?", r"\1, line \2: ", message)
    for option, words in FORM_WORDS.items():
        message = message.replace(option, words)
    return message


def install(name: str, package: str) -> None:
    if shutil.which(name):
        return
    for command in (["update"], ["install", "--yes", "--no-install-recommends", package]):
        if subprocess.run(["sudo", "apt-get", "-qq", *command]).returncode:
            raise github.Problem(f"The program {name} could not be installed. Run this again in a while.")


def build() -> None:
    """Builds the packed carte, which needs no Swift, from this repository or from the commit that it names."""
    repository, commit = (str(Path.cwd()), "HEAD") if Path("Sources/CarteCommands").is_dir() else pinned_source()
    source = github.scratch("carte-source")
    git("init", source)
    fetched = git("-C", source, "fetch", "--depth=1", "--", repository, commit)
    if fetched.returncode or git("-C", source, "checkout", "FETCH_HEAD").returncode:
        raise github.Problem(
            f"Carte's source could not be fetched. Check that the repository in {PINNED_SOURCE} is public, "
            "and has that commit.",
            fetched.stderr.decode(errors="replace").splitlines(),
        )
    script = "apt-get update -qq && apt-get install -y -qq make && make dist DIST=dist"
    container = ["docker", "run", "--rm", "--volume", f"{source}:/carte", "--workdir", "/carte", SWIFT_IMAGE]
    if subprocess.run([*container, "sh", "-c", script]).returncode:
        raise github.Problem("Carte could not be built. Run this again. If it fails again, this run's log says why.")
    FOLDER.mkdir(parents=True, exist_ok=True)
    [tarball] = source.glob("dist/*.tar.gz")
    subprocess.run(["tar", "-xzf", tarball, "-C", FOLDER, "--strip-components=1"], check=True)


def pinned_source() -> tuple[str, str]:
    text = PINNED_SOURCE.read_text(encoding="utf-8-sig") if PINNED_SOURCE.exists() else ""
    # Only a commit's whole id says exactly what will run. A tag or a branch can be moved.
    line = re.search(r"^\s*([^#\s]\S*)\s+([0-9a-f]{40})\s*$", text, re.MULTILINE)
    if not line:
        raise github.Problem(
            f"This shop doesn't say where Carte's source is. In the file {PINNED_SOURCE}, add a line with the "
            "address of Carte's repository, a space, and the 40 characters of the commit to use."
        )
    return line[1], line[2]
