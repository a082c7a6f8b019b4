/// The price table as the browser gets it: the shop's rules in one script, and the items in pieces.
///
/// An item's piece follows from its id alone, so that a page loads only what it shows or the cart
/// holds.
/// Scripts, not JSON, because `file://` forbids `fetch`.
final class PriceFiles: Sendable {
    private typealias Table = (name: String, json: @Sendable () -> JSON)

    static let folder = "prices"
    private static let itemsPerPiece = 100

    let files: [OutputFile]
    /// Changes whenever anything in the table does.
    let revision: String
    private let pieceCount: Int

    init(shop: Shop, assets: Assets) {
        let count =
            shop.fitsOnHomePage ? 1 : (shop.itemCount + Self.itemsPerPiece - 1) / Self.itemsPerPiece
        var pieces = Array(repeating: TablePiece(), count: count)
        for item in shop.items {
            for id in [item.id] + item.aliases {
                pieces[Self.piece(of: id, among: count)].add(item, as: id)
            }
        }
        var tables: [Table] = [
            ("shop", { shop.rulesJSON(pieceCount: count, phrases: assets.scriptPhrases) })
        ]
        for (index, piece) in pieces.enumerated() {
            tables.append((String(index), { piece.json(shop: shop) }))
        }
        if !shop.fitsOnHomePage { tables.append(("search", { shop.searchJSON })) }
        if shop.ordering.kitchen != nil {
            tables.append(("kitchen", { shop.boardJSON(phrases: assets.boardPhrases) }))
        }

        @Sendable func file(_ name: String, _ script: [UInt8]) -> OutputFile {
            OutputFile("\(shop.language.folder)\(Self.folder)/\(name).js", bytes: script)
        }
        let written = tables.mapOnAllCores { table in
            let script = Self.script(table.json())
            return (file: file(table.name, script), digest: SHA256(script).bytes)
        }
        pieceCount = count
        revision = SHA256(written.flatMap(\.digest)).shortName
        files = written.map(\.file) + [file("revision", Self.script(.text(revision)))]
    }

    /// What a page should load before its script runs.
    func preloads(item: String?) -> [(name: String, address: Address)] {
        let piece = pieceCount == 1 ? 0 : item.map { Self.piece(of: $0, among: pieceCount) }
        return (["shop"] + (piece.map { [String($0)] } ?? [])).map { name in
            (
                name,
                Address(file: "\(Self.folder)/\(name).js", base: .language)
                    .adding(suffix: "?" + revision)
            )
        }
    }

    private static func piece(of id: String, among count: Int) -> Int { Int(id.checksum) % count }

    private static func script(_ json: JSON) -> [UInt8] {
        Array("document.currentScript.carte=".utf8) + json.bytes + [UInt8(ascii: "\n")]
    }
}
