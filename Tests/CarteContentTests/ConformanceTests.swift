import CarteFiles
import CarteSite
import Foundation
import TestSupport
import Testing

@testable import CarteContent

@Suite(.enabled(if: Project.hasRealFiles, "the real files are not here"))
struct ConformanceTests {
    /// Keeps links as written, as the examples expect, and notes raw HTML, which differs by design.
    private final class Verbatim: MarkdownResolver {
        var sawHTML = false

        func link(_ node: MarkdownNode, around content: Node) -> Node {
            Link(
                Attribute("href", node.url.asLink),
                Attribute("title", node.title.isEmpty ? nil : node.title)
            ) {
                content
            }
        }

        func image(_ node: MarkdownNode) -> Node {
            Image(
                Attribute("src", node.url.asLink), Attribute("alt", node.plainText),
                Attribute("title", node.title.isEmpty ? nil : node.title))
        }

        func html(_ node: MarkdownNode) -> Node {
            sawHTML = true
            return .empty
        }
    }

    @Test func commonMarkExamplesRender() throws {
        func tidied(_ html: String) -> String {
            html.replacing(" />", with: ">").replacing(
                #/\n?(</?(?:p|ul|ol|li|blockquote|pre|hr|br|h\d)\b[^>]*>)\n?/#
            ) {
                $0.1
            }
        }
        var compared = 0
        for example in try Loose(file: Project.realFiles + "/commonmark-0.30-spec.json").list {
            let resolver = Verbatim()
            let text = example["markdown"].text
            var renderer = Renderer()
            renderer.write(
                resolver.render(try Markdown(text, at: Position(file: 0, offset: 0)).blocks))
            guard !resolver.sawHTML, !example["html"].text.contains("<!--") else { continue }
            #expect(
                tidied(String(decoding: renderer.bytes, as: UTF8.self))
                    == tidied(example["html"].text), "\(text)")
            compared += 1
        }
        #expect(compared > 570)
    }

    @Test func validJSONParses() throws {
        let folder = Project.realFiles + "/jsontestsuite"
        let names = try FileSystem.names(in: folder).filter { $0.hasSuffix(".json") }
        #expect(names.count == 95)
        for name in names {
            let diagnostics = Diagnostics()
            #expect(
                diagnostics.read(folder + "/" + name).flatMap(diagnostics.json) != nil,
                "\(diagnostics.report)")
        }
    }

    @Test func aRealMenuBuildsUnchanged() throws {
        let workspace = try Workspace()
        try workspace.write(
            "content/menu/idine.json",
            bytes: FileSystem.read(Project.realFiles + "/idine-menu.json"))
        let items = try workspace.publishedItems()
        #expect(items.map(\.["price"].minorUnits).reduce(0, +) == 23500)
        #expect(workspace.snapshot("public/item").count == 28)
        #expect(workspace.check().messages.count == 2)
    }
}
