import subprocess

from shops import PROJECT, snapshot


def test_a_separate_package_replaces_one_page(shop):
    scratch = PROJECT / ".build/theme-package"
    build = ["swift", "build", "--package-path", PROJECT / "Tests/ThemePackage", "--scratch-path", scratch]
    result = subprocess.run(build, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr

    diner = shop("diner").build()
    standard = snapshot(diner.public)
    assert diner.run("generate", program=scratch / "debug/custom").returncode == 0
    changed = {path: text for path, text in snapshot(diner.public).items() if standard[path] != text}
    assert sorted(changed) == ["receipts/1001/index.html", "receipts/1002/index.html"]
    assert b"<h1>Slip 1001</h1>" in changed["receipts/1001/index.html"]
