import CarteSite

/// The parts of an `.xlsx` file (ECMA-376) that all its sheets share.
struct Workbook {
    private var archive: ZipArchive
    /// Those that aren't hidden.
    private(set) var sheets: [(name: String, part: String)] = []
    private(set) var strings: [String] = []
    /// By a cell's style.
    private(set) var formats: [NumberFormat] = []
    private(set) var countsFrom1904 = false

    init(_ bytes: [UInt8]) throws(Fault) {
        archive = try ZipArchive(bytes)
        let main = try relations(of: "").first { $0.type == "officeDocument" }?.part ?? ""
        let related = try relations(of: main)
        try readSheetList(main, related: related)
        for relation in related {
            if relation.type == "sharedStrings" { try readStrings(relation.part) }
            if relation.type == "styles" { try readFormats(relation.part) }
        }
    }

    mutating func contents(of part: String) throws(Fault) -> [UInt8] {
        guard let contents = try archive.contents(of: part) else { throw ZipArchive.damaged }
        return contents
    }

    private struct Relation {
        let id: String
        let type: String
        let part: String
    }

    private mutating func relations(of part: String) throws(Fault) -> [Relation] {
        let name = part.split(separator: "/").last ?? ""
        let folder = String(part.dropLast(name.count))
        var found: [Relation] = []
        try XMLWalk.walk(contents(of: "\(folder)_rels/\(name).rels")) { event in
            guard case .open("Relationship", let attributes) = event,
                let target = attributes["Target"],
                let type = attributes["Type"]?.split(separator: "/").last
            else { return }
            let part = target.hasPrefix("/") ? String(target.dropFirst()) : folder + target
            found.append(Relation(id: attributes["Id"] ?? "", type: String(type), part: part))
        }
        return found
    }

    private mutating func readSheetList(_ part: String, related: [Relation]) throws(Fault) {
        try XMLWalk.walk(contents(of: part)) { event throws(Fault) in
            switch event {
            case .open("workbookPr", let attributes):
                countsFrom1904 = ["1", "true"].contains(attributes["date1904"])
            case .open("sheet", let attributes)
            where attributes["state", default: "visible"] == "visible":
                guard let sheet = related.first(where: { $0.id == attributes["id"] }) else {
                    throw ZipArchive.damaged
                }
                guard sheet.type == "worksheet" else { return }
                sheets.append((Self.text(attributes["name"] ?? ""), sheet.part))
                guard sheets.count > Limits.sheets else { return }
                throw Fault("this workbook has more than \(Limits.sheets) sheets. Split it up")
            default: break
            }
        }
    }

    private mutating func readStrings(_ part: String) throws(Fault) {
        var runs = TextRuns()
        try XMLWalk.walk(contents(of: part)) { event throws(Fault) in
            runs.take(event)
            guard case .close("si", _) = event else { return }
            guard strings.count < Limits.values else { throw Worksheet.tooLarge }
            strings.append(runs.finish())
        }
    }

    private mutating func readFormats(_ part: String) throws(Fault) {
        var codes: [String: String] = [:]
        var known: [String: NumberFormat] = [:]
        var isAmongCellStyles = false
        try XMLWalk.walk(contents(of: part)) { event in
            switch event {
            case .open("numFmt", let attributes):
                codes[attributes["numFmtId"] ?? ""] = attributes["formatCode"]
            case .open("cellXfs", _): isAmongCellStyles = true
            case .close("cellXfs", _): isAmongCellStyles = false
            // Excel allows no more styles than this.
            case .open("xf", let attributes) where isAmongCellStyles && formats.count < 1 << 16:
                let id = attributes["numFmtId"] ?? "0"
                let format =
                    known[id] ?? codes[id].map(NumberFormat.init(code:))
                    ?? NumberFormat(builtIn: Int(id) ?? 0)
                known[id] = format
                formats.append(format)
            default: break
            }
        }
    }

    /// As tidy as the text of any other file. A workbook writes a return as `_x000D_`.
    static func text(_ stored: String) -> String {
        var text = stored
        if stored.utf8.contains(UInt8(ascii: "_")) {
            text.replace(#/_x([0-9A-Fa-f]{4})_/#) { match in
                UInt32(match.1, radix: 16).flatMap(Unicode.Scalar.init).map(String.init) ?? ""
            }
        }
        return String(DecodedText.tidied(Array(text.utf8))[...]).trimmed
    }
}
