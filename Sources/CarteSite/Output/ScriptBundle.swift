/// A page's script with all that it imports, joined into one classic script, since `file://` forbids modules.
///
/// The sources are modules, for the sake of editors and tests. Joining drops `import` and `export`, JSDoc,
/// whole-line comments and indentation, so top-level names must differ across files and no string may span lines.
struct ScriptBundle {
    private var body: [UInt8] = []
    private var included: Set<String> = []

    init(entry: String) { include(entry) }

    var text: String { "(()=>{\"use strict\";\n" + String(decoding: body, as: UTF8.self) + "})();\n" }

    /// The English of each `say("…")`.
    var phrases: [String] {
        body.indices.filter { body[$0] == UInt8(ascii: "(") && body[..<$0].suffix(3).elementsEqual("say".utf8) }
            .compactMap { body[$0...].quoted }
    }

    private mutating func include(_ path: String) {
        guard included.insert(path).inserted, let source = Embedded.files["Scripts/" + path] else { return }
        var isInImport = false
        for indented in Self.withoutJSDoc(source).split(separator: UInt8(ascii: "\n")) {
            let line = indented.drop { $0 == UInt8(ascii: " ") }
            if isInImport || line.starts(with: "import ".utf8) {
                isInImport = line.last != UInt8(ascii: ";")
                if let target = line.quoted { include(Self.resolve(target, from: path)) }
            } else if !line.isEmpty, !line.starts(with: "//".utf8) {
                body += line.starts(with: "export ".utf8) ? line.dropFirst("export ".utf8.count) : line
                body.append(UInt8(ascii: "\n"))
            }
        }
    }

    private static func withoutJSDoc(_ source: String) -> [UInt8] {
        let (slash, star) = (UInt8(ascii: "/"), UInt8(ascii: "*"))
        var (code, isInComment, previous) = ([UInt8](), false, slash)
        for byte in source.utf8 {
            if isInComment {
                isInComment = !(previous == star && byte == slash)
            } else if byte == star, previous == star, code.dropLast().last == slash {
                code.removeLast(2)
                isInComment = true
            } else {
                code.append(byte)
            }
            previous = byte
        }
        return code
    }

    private static func resolve(_ target: String, from path: String) -> String {
        var parts = path.split(separator: "/").dropLast()
        for part in target.split(separator: "/") where part != "." {
            parts = part == ".." ? parts.dropLast() : parts + [part]
        }
        return parts.joined(separator: "/")
    }
}

extension ArraySlice<UInt8> {
    /// What stands between the first two double quotes.
    fileprivate var quoted: String? {
        let parts = split(separator: UInt8(ascii: "\""), maxSplits: 2, omittingEmptySubsequences: false)
        return parts.count == 3 ? String(decoding: parts[1], as: UTF8.self) : nil
    }
}
