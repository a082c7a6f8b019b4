import CarteFiles
import CarteSupport

/// What earlier runs of `publish` have put at a destination. It lies there with the site.
///
/// It holds digests of the paths, since anyone may be able to read it, and unlisted receipts must
/// stay unlisted. However it is edited, it can't name a file outside the destination.
struct PublishRecord: Equatable {
    enum Entry: Equatable {
        case file(digest: UInt64, size: Int)
        /// A file of Carte's that may be missing, old or new, since it was being sent.
        case sending
        /// A folder at the top of the site. No other folder has to be looked through.
        case folder
    }

    static let fileName = ".carte-published"
    private static let header = "carte-published 1"
    /// The last line, which tells a complete record from one that was cut short.
    private static let lastLine = "end"

    private var entries: [UInt64: Entry] = [:]

    init() {}

    /// The record of a site that has been published in full.
    init(of files: [SiteFile]) {
        for file in files { note(file.entry, for: file.path) }
    }

    /// Reads a record. Fails if it is damaged, or comes from a later version of Carte.
    init?(bytes: [UInt8]) {
        let lines = String(decoding: bytes, as: UTF8.self).split(whereSeparator: \.isNewline)
        guard lines.first == Self.header[...], lines.last == Self.lastLine[...] else { return nil }
        for line in lines.dropFirst().dropLast() {
            let words = line.split(separator: " ")
            guard let key = words.first.flatMap({ UInt64($0, radix: 16) }),
                let entry = Self.entry(Array(words.dropFirst()))
            else { return nil }
            entries[key] = entry
        }
    }

    var bytes: [UInt8] {
        let lines = entries.sorted { $0.key < $1.key }.map { key, entry in
            String(key, radix: 16) + " " + Self.words(of: entry)
        }
        return Array(([Self.header] + lines + [Self.lastLine, ""]).joined(separator: "\n").utf8)
    }

    subscript(path: String) -> Entry? { entries[Self.key(path)] }

    func hasTopFolder(_ name: String) -> Bool { self[name + "/"] == .folder }

    mutating func note(_ entry: Entry, for path: String) {
        entries[Self.key(path)] = entry
        if let top = path.enclosingFolders.last { entries[Self.key(top + "/")] = .folder }
    }

    /// Whether the file that is at this path now is one that `publish` put there.
    func owns(_ path: String, size: Int) -> Bool {
        switch self[path] {
        case .file(_, let recordedSize): size == recordedSize
        case .sending: true
        case .folder, nil: false
        }
    }

    private static func key(_ path: String) -> UInt64 { SHA256(path.utf8).prefix }

    private static func words(of entry: Entry) -> String {
        switch entry {
        case .file(let digest, let size): "\(String(digest, radix: 16)) \(size)"
        case .sending: "sending"
        case .folder: "folder"
        }
    }

    private static func entry(_ words: [Substring]) -> Entry? {
        if words == ["sending"] { return .sending }
        if words == ["folder"] { return .folder }
        guard words.count == 2, let digest = UInt64(words[0], radix: 16), let size = Int(words[1])
        else { return nil }
        return .file(digest: digest, size: size)
    }
}
