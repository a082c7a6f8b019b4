import CarteContent
import CarteFiles
import CarteSite
import Foundation
import TestSupport
import Testing

struct TranslationTests {
    private let workspace: Workspace

    init() throws {
        workspace = try Workspace([
            "site.json": #"{"name": "Shop", "currency": "EUR", "languages": ["de"]}"#,
            "menu/a.md": "# Drinks\n## Tea — Small 1200.50 / Large 1300\nWith *lemon*.",
            "purchases/a.json":
                #"{"id": "1", "date": "2026-03-14", "lines": [{"item": "Tea", "choices": {"size": "Large"}}]}"#,
            "translations/de.json":
                #"{"Tea": "Tee", "Old": "Alt\u00a0!", "Large": "Groß", "With *lemon*.": "Mit **Zitrone**."}"#,
        ])
    }

    @Test func eachLanguageHasItsWordsNumbersAndDates() throws {
        #expect(workspace.generate().errors == "")
        let item = try workspace.read("public/de/item/tea/index.html")
        let receipt = try workspace.read("public/de/receipts/1/index.html")
        #expect(
            [
                "lang=\"de\"", "<h1>Tee</h1>", "ab 1.200,50\u{A0}€", "Größe",
                "<strong>Zitrone</strong>", "Small",
            ]
            .allSatisfy(item.contains))
        #expect(["14. März 2026", "Tee", "Groß", "Zwischensumme"].allSatisfy(receipt.contains))
    }

    @Test func translateAddsWhatIsMissingAndCheckCountsIt() throws {
        #expect(workspace.check().output.contains("de: 3 translations missing"))
        for _ in 0..<2 { #expect(workspace.carte("translate", "de").code == 0) }
        let entries = try workspace.json("content/translations/de.json").members.mapValues(\.text)
        #expect(
            entries.filter(\.value.isEmpty).keys.sorted() == ["Drinks", "Shop", "Small"]
                && entries["Old"] == "Alt\u{A0}!")
        #expect(workspace.carte("check", "--strict").output.contains("de: 3 translations missing"))
    }

    @Test func aLanguageThatCarteLacksGetsTheInterfaceToo() throws {
        #expect(workspace.carte("translate", "sv").output.contains("add 'sv' to 'languages'"))
        #expect(try workspace.json("content/translations/sv.json").members["Your cart"]?.text == "")
        #expect(workspace.carte("translate", "../x").code == 1)
    }

    @Test func anOverrideMustKeepItsPlaces() throws {
        try workspace.write("content/translations/de.json", #"{"from {price}": "ab {preis}"}"#)
        #expect(workspace.check().errors.contains("lacks {price}"))
    }

    private static let phrasesInUse = Result {
        var used: Set<String> = []
        for folder in ["templates", "Sources"] {
            let root = Project.root + "/" + folder
            for path in FileManager.default.subpaths(atPath: root) ?? []
            where ["swift", "js"].contains(path.fileExtension) {
                let lines = try String(contentsOfFile: root + "/" + path, encoding: .utf8).split(
                    separator: "\n")
                let code = lines.filter { !$0.contains("///") }.joined()
                for call in code.components(separatedBy: path.hasSuffix("js") ? "say(" : "Phrase(")
                    .dropFirst()
                {
                    let text = call.drop { $0 == " " }
                    if text.hasPrefix("\"") {
                        used.insert(String(text.dropFirst().prefix { $0 != "\"" }))
                    }
                }
            }
        }
        return used
    }

    @Test(
        arguments: "ar de es-MX fr he id it ja ko nl pl pt-BR ru th tr vi zh-TW zh-CN".split(
            separator: " "
        ).map(String.init))
    func eachPhrasebookIsWhole(tag: String) throws {
        let used = try Self.phrasesInUse.get()
        let phrases = Language(tag: tag).phrases
        #expect(Set(phrases.keys).symmetricDifference(used).isEmpty)
        func places(_ text: String) -> Set<Substring> {
            Set(text.matches(of: /\{\w+\}/).map(\.output))
        }
        #expect(phrases.allSatisfy { places($0) == places($1) })
    }
}
