"""Puts the generated site on whichever host is set up."""

import json
import os
import re
import subprocess

import github
import history
import program

# The secrets that each host needs. The first host that has any of them is used.
SECRETS = {
    "cloudflare": ["CLOUDFLARE_API_TOKEN", "CLOUDFLARE_ACCOUNT_ID"],
    "netlify": ["NETLIFY_AUTH_TOKEN", "NETLIFY_SITE_ID"],
    "webspace": ["CARTE_DESTINATION"],
}
NO_HOST = "none"
NOT_PUBLISHED = "The site was built, but not published."
# Cloudflare's code for a project that doesn't exist.
NO_SUCH_PROJECT = 8000007


def wanted() -> str:
    """The host that the owner has named or has begun to set up. Empty if there is none."""
    begun = [host for host, names in SECRETS.items() if any(map(github.setting, names))]
    return github.setting("CARTE_HOST") or next(iter(begun), "")


def chosen() -> str:
    """The host to publish to, or NO_HOST if none is fully set up."""
    host = wanted()
    if host in SECRETS:
        return host if all(map(github.setting, SECRETS[host])) else NO_HOST
    if host not in ("", "github"):
        raise github.Problem("CARTE_HOST must be cloudflare, netlify, webspace or github.", [host])
    return "github" if github.ask("GET", "/pages")[1].get("build_type") == "workflow" else NO_HOST


def publish() -> None:
    host = github.setting("HOST")
    if host == "github" and history.head() != github.setting("GITHUB_SHA"):
        return publish_in_a_new_run()
    {
        "cloudflare": to_cloudflare,
        "netlify": to_netlify,
        "webspace": to_web_space,
        "github": to_github_pages,
        NO_HOST: as_download,
    }[host]()
    history.note_published(host, history.head())


def as_download() -> None:
    host = wanted() or "cloudflare"
    if host == "github":
        next_step = 'Under **Settings**, **Pages**, set the source to "GitHub Actions".'
    else:
        missing = " and ".join(f"`{name}`" for name in SECRETS[host] if not github.setting(name))
        next_step = f"Under **Settings**, **Secrets and variables**, **Actions**, add {missing}."
    if host == "cloudflare":
        next_step += " A free Cloudflare account gives you those."
        next_step += " Give the token the permission Account, Cloudflare Pages, Edit."
    github.say(f"### The site is built, but not online yet\n\n{next_step} Then run **Publish**.")
    github.say(
        "The page Hosting in Carte's manual has each step, and other hosts. Meanwhile you can download **site** "
        "under Artifacts, on this page. Unpack it, and open index.html."
    )
    github.set_output("download")


def to_cloudflare() -> None:
    project = cloudflare_project()
    # Any other branch would make a preview, and leave the site as it was.
    target = [f"--project-name={project['name']}", f"--branch={project['production_branch']}"]
    run_uploader("cloudflare", "wrangler@4", "pages", "deploy", "public", *target, "--commit-dirty=true")
    say_published(f"https://{project['subdomain']}/")


def cloudflare_project() -> dict:
    """The Pages project, which is made if there is none."""
    written = github.setting("CLOUDFLARE_PROJECT") or github.setting("GITHUB_REPOSITORY").split("/")[-1]
    name = re.sub(r"[^a-z0-9]+", "-", written.lower())[:58].strip("-") or "shop"
    account, token = github.setting("CLOUDFLARE_ACCOUNT_ID"), github.setting("CLOUDFLARE_API_TOKEN")
    api = github.setting("CLOUDFLARE_API_BASE_URL") or "https://api.cloudflare.com/client/v4"
    projects = f"{api}/accounts/{account}/pages/projects"

    status, answer = github.request("GET", f"{projects}/{name}", token)
    if any(error.get("code") == NO_SUCH_PROJECT for error in answer.get("errors") or []):
        status, answer = github.request("POST", projects, token, {"name": name, "production_branch": "main"})
    if status != 200:
        raise github.Problem(
            f"{NOT_PUBLISHED} Cloudflare refused, or didn't answer. Check CLOUDFLARE_ACCOUNT_ID, and that the "
            "token in CLOUDFLARE_API_TOKEN has the permission Account, Cloudflare Pages, Edit.",
            [str(error.get("message")) for error in answer.get("errors") or []],
        )
    return answer["result"]


def to_netlify() -> None:
    output = run_uploader("netlify", "netlify-cli@27", "deploy", "--prod", "--no-build", "--dir=public", "--json")
    try:
        say_published(json.loads(output)["url"])
    except (ValueError, KeyError):
        say_published("")
    github.say("Netlify's free plan takes your site offline if you publish more than about 20 times in a month.")


def run_uploader(host: str, package: str, *arguments: str) -> str:
    """Runs a host's own program, which gets only that host's secrets."""
    others = ["GITHUB_TOKEN", "AIRTABLE_TOKEN", "CARTE_PASSWORD", *sum(SECRETS.values(), [])]
    environment = {name: value for name, value in os.environ.items() if name not in others}
    environment |= {name: github.setting(name) for name in SECRETS[host]}
    command = ["npx", "--yes", package, *arguments]
    result = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", errors="replace")
    print(result.stdout, result.stderr, flush=True)
    if result.returncode:
        last_lines = [line for line in result.stderr.splitlines() if line.strip()][-5:]
        raise github.Problem(f"{NOT_PUBLISHED} Check {' and '.join(SECRETS[host])}, and run Publish.", last_lines)
    return result.stdout


def to_web_space() -> None:
    destination = github.setting("CARTE_DESTINATION")
    if ":" not in destination and not (os.path.isabs(destination) and os.path.isdir(destination)):
        raise github.Problem(
            f"{NOT_PUBLISHED} Write the secret CARTE_DESTINATION like sftp://user@example.com/~/public_html."
        )
    program.install("rclone", "rclone")
    # The form that sets up a shop has a "Replace" too, which means something else.
    force = ["--force"] if github.is_ticked("replace") and not github.setting("TASK") else []
    for shop in program.shops():
        into = [f"--into={shop.branch}"] if shop.branch else []
        published = shop.run("publish", *into, *force).require(NOT_PUBLISHED)
        github.say(f"### {shop.title}Published", published.lines)


def to_github_pages() -> None:
    github.set_output("pages")
    github.say("### Sent to GitHub Pages\n\nIts terms forbid sites that are mainly for selling, so use it for a menu.")


def publish_in_a_new_run() -> None:
    """GitHub Pages files a deployment under the commit that started its run, and ignores a second one.

    A push by a workflow starts no run, so this asks for one.
    """
    status, _ = github.ask("POST", "/actions/workflows/pages.yml/dispatches", {"ref": github.setting("GITHUB_REF")})
    if status not in (200, 204):
        raise github.Problem(f"{NOT_PUBLISHED} Run Publish to send it to GitHub Pages.")
    github.say("### Saved\n\nA run of **Publish** has started, and sends this to GitHub Pages.")


def say_published(address: str) -> None:
    github.say(f"### Published\n\n{address}")
