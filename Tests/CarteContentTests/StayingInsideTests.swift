import CarteContent
import CarteFiles
import Foundation
import TestSupport
import Testing

struct StayingInsideTests {
    @Test(arguments: ["static/leak", "images/leak.svg", "menu/leak.md", "theme.css", "pages"])
    func aLinkOutOfTheContentIsRefused(path: String) throws {
        let workspace = try Workspace()
        try workspace.write("outside/secret.svg", "secret")
        try FileSystem.makeFolders(workspace.path("content/" + path).parentFolder)
        symlink(
            workspace.path(path == "pages" ? "outside" : "outside/secret.svg"),
            workspace.path("content/" + path))
        let outcome = workspace.generate()
        #expect(
            outcome.code == 1 && outcome.errors.contains("nothing inside the content")
                && !workspace.exists("public"))
    }

    @Test func aLoopOfLinksAndAPipeAreRefused() throws {
        let workspace = try Workspace(["static/a.txt": ""])
        symlink(".", workspace.path("content/static/loop"))
        mkfifo(workspace.path("content/static/pipe"), 0o600)
        #expect(workspace.check().messages.count == 2)
    }

    @Test func aPicturePathCannotClimbOut() throws {
        let workspace = try Workspace()
        try workspace.write("secret.svg", "<svg/>")
        for path in [
            "../secret.svg", "images/../../secret.svg", "images/%2e%2e/%2e%2e/secret.svg",
            workspace.path("secret.svg"),
        ] {
            try workspace.write("content/menu/a.md", "## Tea — 2\n- image: \(path)")
            #expect(workspace.check().errors.contains("there is no picture"))
        }
    }

    @Test(arguments: ["../up", "a/b", ".", "a b", "a%2f", ""])
    func aSlugIsOnlyAName(slug: String) throws {
        let purchase =
            #"{"id": "1", "slug": "\#(slug)", "date": "2026-03-14", "lines": [{"name": "A", "price": 1}]}"#
        #expect(
            try Workspace(["purchases/a.json": purchase]).check().errors.contains("can't be an id"))
    }

    @Test(arguments: [
        ["menu/a.md": "## A — 1\n- id: Tea\n## B — 1\n- id: tea"], ["pages/cart.md": ""],
        ["pages/Print.md": ""],
        ["static/index.html": ""], ["static/menu.json": ""],
        ["static/item": "", "menu/a.md": "## A — 1"],
        ["static/about/index.html": "", "pages/about.md": ""],
        ["static/a.txt": "", "static/A.TXT": ""],
        ["static/Robots.txt": ""], ["menu/a.md": "## A — 1\n- aliases: Old, old"],
        ["static/prices/0.js": ""],
        ["static/404.html/x": ""], ["static/.carte-manifest": ""],
        ["menu/a.md": "## A — 1\n- aliases: b\n## B — 1"],
        [
            "site.json": #"{"name": "S", "currency": "USD", "languages": ["de"]}"#,
            "pages/de.md": "",
        ],
    ])
    func addressesThatCollideAreAnError(files: [String: String]) throws {
        let outcome = try Workspace(files).check()
        let isNamed = ["is already taken", "both need the address"].contains(
            where: outcome.errors.contains)
        #expect(outcome.code == 1 && isNamed, "\(outcome.errors)")
    }
}
