import Dispatch
import Synchronization

/// The price table as the browser gets it: the shop's rules in one script, and the items in pieces.
///
/// An item's piece follows from its id alone, so that a page loads only what it shows or the cart
/// holds.
/// Scripts, not JSON, because `file://` forbids `fetch`.
final class PriceFiles: Sendable {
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
        let scripts = Mutex([[UInt8]](repeating: [], count: count))
        DispatchQueue.concurrentPerform(iterations: count) { [pieces] index in
            let script = Self.script(pieces[index].json(shop: shop))
            scripts.withLock { $0[index] = script }
        }
        var tables = [
            ("shop", Self.script(shop.rulesJSON(pieceCount: count, phrases: assets.scriptPhrases)))
        ]
        tables += scripts.withLock { $0 }.enumerated().map { (String($0), $1) }
        if !shop.fitsOnHomePage { tables.append(("search", Self.script(shop.searchJSON))) }

        if shop.ordering.kitchen != nil {
            tables.append(("kitchen", Self.script(shop.boardJSON(phrases: assets.boardPhrases))))
        }

        pieceCount = count
        revision = SHA256(tables.flatMap { SHA256($1).bytes }).shortName
        tables.append(("revision", Self.script(.text(revision))))
        files = tables.map {
            OutputFile("\(shop.language.folder)\(Self.folder)/\($0).js", bytes: $1)
        }
    }

    /// What a page should load before its script runs.
    func preloads(item: String?) -> [(name: String, address: Address)] {
        let piece = pieceCount == 1 ? 0 : item.map { Self.piece(of: $0, among: pieceCount) }
        return (["shop"] + (piece.map { [String($0)] } ?? [])).map { name in
            (
                name,
                Address(file: "\(Self.folder)/\(name).js", base: .language).adding(
                    suffix: "?" + revision)
            )
        }
    }

    private static func piece(of id: String, among count: Int) -> Int { Int(id.checksum) % count }

    private static func script(_ json: JSON) -> [UInt8] {
        Array("document.currentScript.carte=".utf8) + json.bytes + [UInt8(ascii: "\n")]
    }
}
