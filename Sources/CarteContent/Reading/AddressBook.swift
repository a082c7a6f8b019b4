import CarteFiles
import CarteSite

/// Records which piece of content publishes each output file, so that duplicate addresses and
/// broken links can be reported where they are written.
final class AddressBook {
    private struct Claim {
        let file: String
        /// Where the content claims the file. Nil for a file that Carte itself makes.
        let position: Position?
        var kind: String?
    }

    private let diagnostics: Diagnostics
    /// The claims, keyed by lower-case path because many disks can't tell `Tea` from `tea`.
    private var claims: [String: Claim] = [:]
    private var hidden: Set<String> = []
    private var reservedFolders = Site.builtInFolders
    private var freePaths: [(file: String, position: Position)] = []
    private var links: [(file: String, written: String, position: Position)] = []

    /// The names of dishes that a pull has seen renamed, by their old ids.
    var newNames: [String: String] = [:]

    init(diagnostics: Diagnostics) { self.diagnostics = diagnostics }

    func reserve(file: String) { claims[file] = Claim(file: file, position: nil) }
    func reserve(folder: String) { reservedFolders.append(folder.lowercased()) }

    /// Records the address that a hidden item, category or page would have, so that a link to it
    /// gets a more helpful error.
    func hide(_ file: String) { hidden.insert(file) }
    func isHidden(_ route: Route) -> Bool { hidden.contains(route.address.file) }
    var hidesItems: Bool { hidden.contains { $0.hasPrefix("item/") } }

    /// - Parameters:
    ///   - kind: What a message calls the claimant, such as "dish", if its name gives its address.
    ///   - fix: What to do about a duplicate, such as "Give one of them another id".
    func claim(_ file: String, at position: Position, kind: String? = nil, fix: String) {
        let key = file.lowercased()
        let new = Claim(file: file, position: position, kind: kind)
        guard let other = claims.updateValue(new, forKey: key) else { return }
        claims[key] = other
        if other.position != position || other.file != file {
            refuse(file, at: position, kind: kind, meeting: other, fix: fix)
        }
    }

    /// Claims the address of a page or file whose whole path the owner chose. Such a path may also
    /// collide with a folder, which `check` looks for.
    func claim(freePath file: String, at position: Position) {
        claim(file, at: position, fix: "Rename this file")
        freePaths.append((file, position))
    }

    func expect(_ address: Address, writtenAs written: String, at position: Position) {
        links.append((address.file, written, position))
    }

    /// Reports colliding paths and broken links. Call it once, after all content has been read.
    func check() {
        checkFolders()
        let hiddenItems = hidden.filter { $0.hasPrefix("item/") }
        lazy var places = claims.values.map { Self.short($0.file) }.sorted()
        for link in links
        where claims[link.file.lowercased()]?.file != link.file || hiddenItems.contains(link.file) {
            guard !hidden.contains(link.file) else {
                diagnostics.error(
                    "the link to \(link.written.quoted) leads to something hidden. Remove the link",
                    at: link.position)
                continue
            }
            diagnostics.error(
                "the link to \(link.written.quoted) leads nowhere. "
                    + (Self.short(link.file).nearest(in: places).map {
                        "Did you mean \($0.quoted)?"
                    }
                        ?? "Write it like /item/burger/, about.md or https://example.com/"),
                at: link.position)
        }
    }

    /// Reports each of the owner's paths that is in a reserved folder, or that would have to be
    /// both a file and a folder.
    private func checkFolders() {
        guard !freePaths.isEmpty else { return }
        var folders = ["assets": Claim(file: "assets/", position: nil)]
        for (key, claim) in claims.sorted(by: { $0.key < $1.key }) {
            for folder in Self.folders(above: key) where folders[folder] == nil {
                folders[folder] = claim
            }
        }
        for (file, position) in freePaths {
            let key = file.lowercased()
            let reserved = key.pathComponents.first.flatMap {
                reservedFolders.contains($0) ? $0 + "/" : nil
            }
            let other =
                reserved.map { Claim(file: $0, position: nil) } ?? folders[key]
                ?? Self.folders(above: key).compactMap { claims[$0] }.first
            if let other { refuse(file, at: position, meeting: other, fix: "Rename it") }
        }
    }

    private func refuse(
        _ file: String, at position: Position, kind: String? = nil, meeting other: Claim,
        fix: String
    ) {
        let isCaseOnly = other.file != file && other.file.lowercased() == file.lowercased()
        let caseNote = isCaseOnly ? ", apart from letter case" : ""
        let address = Self.short(file).quoted
        func problem() -> String {
            let place = other.position.map { diagnostics.placeInWords(of: $0) }
            if let kind, kind == other.kind, let place {
                return "this \(kind) has the same name or id as the one at \(place)\(caseNote), "
                    + "so both need the address \(address)"
            }
            let owner = place.map { "the one at " + $0 } ?? "a part of the site that Carte makes"
            return "the address \(address) is already taken by \(owner)\(caseNote)"
        }
        diagnostics.error("\(problem()). \(fix)", at: position)
    }

    private static func folders(above file: String) -> [String] {
        Array(
            sequence(first: file.parentFolder) { $0.parentFolder }.prefix { $0 != "." && $0 != "/" }
        )
    }

    private static func short(_ file: String) -> String {
        file.hasSuffix("/index.html") ? String(file.dropLast("index.html".count)) : file
    }
}
