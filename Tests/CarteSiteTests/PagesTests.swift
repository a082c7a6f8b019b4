import CarteSite
import Foundation
import TestSupport
import Testing

struct PagesTests {
    private func menu(items: Int) -> String {
        (0..<items).map { ($0 % 20 == 0 ? "# Part \($0 / 20)\n" : "") + "## Dish \($0) — 5\n" }
            .joined()
    }

    @Test(arguments: [(300, true), (301, false)])
    func theHomePageHoldsUpTo300Items(count: Int, showsItems: Bool) throws {
        let workspace = try Workspace(["menu/all.md": menu(items: count)])
        workspace.generate()
        let home = try workspace.read("public/index.html")
        #expect(home.contains("item/dish-299/") == showsItems)
        #expect(home.contains("menu/part-14/"))
        #expect(workspace.exists("public/prices/3.js") != showsItems)
    }

    @Test func receiptsAreListedByTheHundredAndNeverIndexed() throws {
        let purchases = (0...101).map {
            #"{"id": "r\#($0)", "date": "2026-03-14", "listed": \#($0 > 0), "lines": [{"name": "Tea", "price": 2}]}"#
        }
        let workspace = try Workspace([
            "purchases/all.json": "[" + purchases.joined(separator: ",") + "]"
        ])
        workspace.generate()
        let pages = try ["receipts", "receipts/page/2"].map {
            try workspace.read("public/\($0)/index.html")
        }
        #expect(pages.map { $0.components(separatedBy: "receipts/r").count - 1 } == [100, 1])
        #expect(
            try (pages + [workspace.read("public/receipts/r1/index.html")]).allSatisfy {
                $0.contains("noindex")
            })
    }

    @Test func noPublishedFileRevealsAnUnlistedSlug() throws {
        let workspace = try Workspace([
            "site.json": #"{"name": "Shop", "currency": "USD", "url": "https://example.com/"}"#,
            "purchases/a.json":
                #"{"id": "1", "slug": "k3xq9zzt", "listed": false, "date": "2026-03-14", "lines": [{"name": "Tea", "price": 2}]}"#,
        ])
        workspace.generate()
        let others = workspace.snapshot().filter { !$0.key.contains("k3xq9zzt") }
        #expect(workspace.exists("public/receipts/k3xq9zzt/index.html"))
        #expect(
            others.allSatisfy { !String(decoding: $0.value, as: UTF8.self).contains("k3xq9zzt") })
    }

    @Test func markupInAnyTextStaysText() throws {
        let nasty = #"</script><img src=x onerror=alert(1)>\"'"#
        let workspace = try Workspace([
            "site.json": """
            {"name": "\(nasty)", "currency": "USD", "description": "\(nasty)", "address": "\(nasty)", "phone": "\(nasty)",
             "url": "https://example.com/", "taxNumber": "\(nasty)", "taxes": [{"id": "t", "name": "\(nasty)", "rate": 1}],
             "ordering": {"paused": "\(nasty)", "pay": {"name": "\(nasty)", "link": "https://example.com/pay"}}}
            """,
            "menu/a.json": """
            {"name": "\(nasty)", "description": "\(nasty)", "items": [{"name": "\(nasty)", "price": {"\(nasty)": 1, "b": 2},
             "description": "\(nasty) [x](javascript:alert(1))", "allergens": ["\(nasty)"], "diets": ["\(nasty)"]}]}
            """,
            "purchases/a.json":
                #"{"id": "1", "date": "2026-03-14", "lines": [{"name": "\#(nasty)", "note": "\#(nasty)", "price": 2}]}"#,
        ])
        #expect(workspace.generate().code == 0)
        for (path, data) in workspace.snapshot() {
            let text = String(decoding: data, as: UTF8.self)
            #expect(!text.contains("<img src=x") && !text.contains("href=\"javascript"), "\(path)")
        }
    }

    @Test func theNotFoundPageStandsAlone() throws {
        let workspace = try Workspace([
            "site.json": #"{"name": "Shop", "currency": "USD", "url": "https://example.com/cafe"}"#
        ])
        workspace.generate()
        let page = try workspace.read("public/404.html")
        #expect(
            page.contains("<style>") && !page.contains("stylesheet")
                && page.contains(#"href="https://example.com/cafe/"#))
    }

    @Test func theOwnersStylesComeLast() throws {
        let workspace = try Workspace([
            "theme.css": "/* url(images/old.png) */ body { background: url('images/a.svg#b') }",
            "images/a.svg": "<svg/>",
        ])
        workspace.generate()
        #expect(
            try workspace.read("public/cart/index.html").contains(
                #/assets/more\.\w+\.css"><link rel="stylesheet" href="\.\./theme\.\w+\.css/#))
        #expect(workspace.exists("public/images/a.svg"))
    }

    @Test func aThemeWithoutAHookFailsTheBuild() throws {
        let workspace = try Workspace(["menu/a.md": "## Tea — 2"])
        workspace.theme.item = { _, item in Form(.data("item", item.id)) { item.name } }
        let outcome = workspace.generate()
        #expect(
            outcome.code == 1
                && outcome.errors.contains(
                    #"item page (item/tea/index.html) lacks name="quantity""#)
        )
        #expect(!workspace.exists("public") && workspace.check().code == 1)
    }

    @Test func aThemesBrokenLinkFailsTheBuild() throws {
        let workspace = try Workspace()
        workspace.theme.notFound = { _ in Link(.href(.item("gone"))) { "Gone" } }
        #expect(
            workspace.generate().errors.contains(
                "links to item/gone/index.html, which the site doesn't have"))
    }
}
