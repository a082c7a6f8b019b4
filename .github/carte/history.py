"""The repository's commits, and which of them is on the site."""

import io
import subprocess
import tarfile
from pathlib import Path

import github

# This file is in the cache of converted photos, which the workflow keeps from run to run.
LAST_PUBLISHED = Path.home() / ".cache/carte/last-published"
AUTHOR = ["-c", "user.name=carte", "-c", "user.email=carte@users.noreply.github.com"]


def git(*arguments: str | Path) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(["git", *AUTHOR, *arguments], capture_output=True)


def head() -> str:
    return git("rev-parse", "HEAD").stdout.decode().strip()


def commit_and_push(message: str, folders: list[Path]) -> bool:
    """Commits and pushes what has changed in these folders. False where nothing has."""
    git("add", "--all", "--", *folders)
    if git("diff", "--cached", "--quiet").returncode == 0:
        return False
    git("commit", "--message", message)
    pushed = git("push")
    # The owner may have saved a file meanwhile.
    if pushed.returncode and git("pull", "--rebase").returncode == 0:
        pushed = git("push")
    if pushed.returncode:
        raise github.Problem(
            "The change could not be saved in this repository, so the site is as it was. Run this again.",
            pushed.stderr.decode(errors="replace").splitlines(),
        )
    return True


def files_of(commit: str) -> Path | None:
    """A folder with the files of an earlier commit. None if that commit can't be fetched."""
    if not commit.strip("0") or git("fetch", "--depth=1", "origin", commit).returncode:
        return None
    folder = github.scratch("earlier")
    with tarfile.open(fileobj=io.BytesIO(git("archive", commit).stdout)) as archive:
        # Debian 12's Python has no safe `extractall`. Only plain files within the folder are written.
        for member in archive:
            file = Path(folder, member.name).resolve()
            contents = archive.extractfile(member) if member.isfile() else None
            if contents and file.is_relative_to(Path(folder).resolve()):
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(contents.read())
    return folder


def last_published() -> tuple[str, str] | None:
    """The host and the commit of the last publishing. None if unknown, since GitHub clears old caches."""
    if not LAST_PUBLISHED.exists():
        return None
    host, _, commit = LAST_PUBLISHED.read_text().partition(" ")
    return host, commit


def note_published(host: str, commit: str) -> None:
    LAST_PUBLISHED.parent.mkdir(parents=True, exist_ok=True)
    LAST_PUBLISHED.write_text(f"{host} {commit}")
    github.set_output("cache")
