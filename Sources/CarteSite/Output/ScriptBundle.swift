/// A page's script with all that it imports, joined into one classic script, since `file://` forbids modules.
///
/// The sources are modules, for the sake of editors and tests. Joining drops `import` and `export`, JSDoc, whole-line
/// comments and indentation, so top-level names must differ across files and no string may span lines.
package struct ScriptBundle: Sendable {
    /// By the name of their file in `Scripts/pages/`. They are the same for every site, so a command can have them
    /// made on another core while it reads the content.
    package static let pages: [String: ScriptBundle] = {
        var modules: [String: Module] = [:]
        let names = Set(Page.Kind.allCases.compactMap(\.script))
        return Dictionary(
            uniqueKeysWithValues: names.map { ($0, ScriptBundle(entry: "pages/\($0).js", modules: &modules)) })
    }()

    static let worker = Module(path: "worker.js").code

    let file: OutputFile
    /// The English of each `say("…")`.
    let phrases: [String]

    private init(entry: String, modules: inout [String: Module]) {
        var (included, code, phrases) = (Set<String>(), Array("(()=>{\"use strict\";\n".utf8), [String]())
        func include(_ path: String) {
            guard included.insert(path).inserted else { return }
            let module = modules[path] ?? Module(path: path)
            modules[path] = module
            module.imports.forEach(include)
            code += module.code
            phrases += module.phrases
        }
        include(entry)
        self.phrases = phrases
        file = OutputFile(
            stem: "assets/" + entry.dropFirst("pages/".count).dropLast(".js".count), ending: "js",
            bytes: code + "})();\n".utf8)
    }
}

private struct Module {
    private(set) var imports: [String] = []
    private(set) var code: [UInt8] = []

    init(path: String) {
        var isInImport = false
        for indented in Self.withoutJSDoc(Embedded.files["Scripts/" + path] ?? "").split(separator: UInt8(ascii: "\n"))
        {
            let line = indented.drop { $0 == UInt8(ascii: " ") }
            if isInImport || line.starts(with: "import ".utf8) {
                isInImport = line.last != UInt8(ascii: ";")
                if let target = line.quoted { imports.append(Self.resolve(target, from: path)) }
            } else if !line.isEmpty, !line.starts(with: "//".utf8) {
                code += line.starts(with: "export ".utf8) ? line.dropFirst("export ".utf8.count) : line
                code.append(UInt8(ascii: "\n"))
            }
        }
    }

    var phrases: [String] {
        code.indices.filter { code[$0] == UInt8(ascii: "(") && code[..<$0].suffix(3).elementsEqual("say".utf8) }
            .compactMap { code[$0...].quoted }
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
