from shops import PROJECT, snapshot
from themes import build_theme


def test_a_separate_package_replaces_one_page(shop):
    program = build_theme(PROJECT / "Tests/ThemePackage", "custom")
    diner = shop("diner").build()
    standard = snapshot(diner.public)
    assert diner.run("generate", program=program).returncode == 0
    changed = {path: text for path, text in snapshot(diner.public).items() if standard[path] != text}
    assert sorted(changed) == ["receipts/1001/index.html", "receipts/1002/index.html"]
    assert b"<h1>Slip 1001</h1>" in changed["receipts/1001/index.html"]
