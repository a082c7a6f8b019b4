/// The price table as the browser gets it: the shop's rules in one script, and the items in pieces.
///
/// An item's piece follows from its id alone, so that a page loads only what it shows or the cart
/// holds. The files are scripts rather than JSON, because `file://` forbids `fetch`.
final class PriceFiles: Sendable {
    static let folder = "prices"
    private static let itemsPerPiece = 100

    let files: [OutputFile]
    let revision: PriceVersion
    private let pieceCount: Int
    private let rulesDigest: [UInt8]
    private let itemChecksums: [String: UInt32]

    init(shop: Shop, assets: Assets) {
        let count =
            shop.fitsOnHomePage ? 1 : (shop.itemCount + Self.itemsPerPiece - 1) / Self.itemsPerPiece
        var pieces = Array(repeating: TablePiece(), count: count)
        for item in shop.items {
            for id in [item.id] + item.aliases {
                pieces[Self.piece(of: id, among: count)].add(item, as: id)
            }
        }
        let parts = pieces.mapOnAllCores { $0.written(for: shop) }
        var tables = [("shop", shop.rulesJSON(pieceCount: count, phrases: assets.scriptPhrases))]
        tables += parts.enumerated().map { (String($0), $1.json) }
        if !shop.fitsOnHomePage { tables.append(("search", shop.searchJSON)) }
        if shop.ordering.kitchen != nil {
            tables.append(("kitchen", shop.boardJSON(phrases: assets.boardPhrases)))
        }
        @Sendable func file(_ name: String, _ script: [UInt8]) -> OutputFile {
            OutputFile("\(shop.language.folder)\(Self.folder)/\(name).js", bytes: script)
        }
        let written = tables.mapOnAllCores { name, json in
            let script = Self.script(json)
            return (file: file(name, script), digest: SHA256(script).bytes)
        }
        pieceCount = count
        rulesDigest = written[0].digest
        itemChecksums = Dictionary(parts.flatMap(\.checksums), uniquingKeysWith: ^)
        revision = PriceVersion(name: SHA256(written.flatMap(\.digest)).shortName, isStamp: false)
        files = written.map(\.file) + [file("revision", Self.script(.text(revision.name)))]
    }

    /// A version that covers the shop's rules and these items. A change to any other item leaves it
    /// the same.
    func stamp(ofItems ids: [String]) -> PriceVersion {
        let checksums = ids.map { itemChecksums[$0] ?? 0 }
        let digest = checksums.withUnsafeBytes { SHA256(rulesDigest + $0) }
        return PriceVersion(name: digest.shortName, isStamp: true)
    }

    /// What a page should load before its script runs.
    func preloads(item: String?, version: PriceVersion) -> [(name: String, address: Address)] {
        let piece = pieceCount == 1 ? 0 : item.map { Self.piece(of: $0, among: pieceCount) }
        return (["shop"] + (piece.map { [String($0)] } ?? [])).map { name in
            (
                name,
                Address(file: "\(Self.folder)/\(name).js", base: .language)
                    .adding(suffix: "?" + version.name)
            )
        }
    }

    private static func piece(of id: String, among count: Int) -> Int { Int(id.checksum) % count }

    private static func script(_ json: JSON) -> [UInt8] {
        Array("document.currentScript.carte=".utf8) + json.bytes + [UInt8(ascii: "\n")]
    }
}

/// Says which prices a page was made with, so that its script can find out when they have changed.
struct PriceVersion {
    let name: String
    /// Whether this is a stamp, which changes only with what the page shows. Otherwise it is the
    /// revision, which changes with anything in the table.
    let isStamp: Bool
}
