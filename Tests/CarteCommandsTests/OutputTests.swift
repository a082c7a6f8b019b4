import CarteContent
import CarteFiles
import Foundation
import TestSupport
import Testing

struct OutputTests {
    @Test func theSameContentGivesTheSameBytes() throws {
        let workspace = try Workspace(copying: Project.root + "/content")
        workspace.generate()
        workspace.generate(to: "elsewhere/deep")
        #expect(
            workspace.snapshot().count > 30
                && workspace.snapshot() == workspace.snapshot("elsewhere/deep"))
    }

    @Test func oldPagesGoAndTheOwnersFilesStay() throws {
        let workspace = try Workspace(["menu/a.md": "## Tea — 2\n## Pie — 3"])
        let own = ["CNAME", ".git/HEAD", ".gitkeep", "item/pie/notes.txt"].map { "public/" + $0 }
        workspace.generate()
        for path in own { try workspace.write(path, path) }
        try FileSystem.makeFolders(workspace.path("public/.git/refs/tags"))
        symlink("CNAME", workspace.path("public/link"))

        try workspace.write("content/menu/a.md", "## Cake — 2")
        #expect(workspace.generate().code == 0)
        #expect(
            !workspace.exists("public/item/tea") && !workspace.exists("public/item/pie/index.html"))
        #expect(try own.map(workspace.read) == own && workspace.exists("public/.git/refs/tags"))
        #expect(FileSystem.status(workspace.path("public/link"))?.kind == .link)
        #expect(try FileSystem.names(in: workspace.root).sorted() == ["content", "public"])
    }

    @Test(arguments: [
        ".", "content", "content/public", "content/../content/new/deep", "shortcut/site",
    ])
    func anOutputThatMeetsTheContentIsRefused(output: String) throws {
        let workspace = try Workspace()
        symlink("content", workspace.path("shortcut"))
        let before = workspace.snapshot(".")
        let outcome = workspace.generate(to: output)
        #expect(
            outcome.code == 1 && outcome.errors.contains("the content")
                && workspace.snapshot(".") == before)
    }

    @Test(arguments: ["index.html", "cart", "menu.json/inside"])
    func aFileInTheWayIsNeverOverwritten(path: String) throws {
        let workspace = try Workspace()
        try workspace.write("public/" + path, "mine")
        let outcome = workspace.generate()
        #expect(outcome.code == 1 && outcome.errors.contains("carte didn't write it"))
        #expect(workspace.snapshot() == [path: Data("mine".utf8)])
    }

    @Test func oneBadPriceLeavesTheOldSiteWhole() throws {
        let workspace = try Workspace(["menu/a.md": "## Tea — 2"])
        workspace.generate()
        let before = workspace.snapshot()
        try workspace.write("content/menu/a.md", "## Tea — 3\n## Pie — x")
        #expect(workspace.generate().code == 1 && workspace.snapshot() == before)
    }

    @Test func aLinkInPlaceOfAFolderIsNotWrittenThrough() throws {
        let workspace = try Workspace(["menu/a.md": "## Tea — 2"])
        try workspace.write("outside/keep", "mine")
        try FileSystem.makeFolders(workspace.path("public"))
        symlink("../outside", workspace.path("public/item"))
        #expect(workspace.generate().code == 1 && workspace.snapshot("outside").count == 1)
    }

    @Test func anEditedManifestReachesNothingOutside() throws {
        let workspace = try Workspace()
        workspace.generate()
        try workspace.write("outside", "mine")
        try workspace.write(
            "public/.carte-manifest",
            workspace.read("public/.carte-manifest") + "../outside\n\(workspace.path("outside"))\n")
        #expect(workspace.generate().code == 0 && workspace.exists("outside"))
    }
}
