/// An `.xlsx` file (ECMA-376): its sheets, and the texts and formats that they share.
package struct Workbook {
    struct ListedSheet {
        let name: String
        let part: String
        let isHidden: Bool
    }

    private let parts: WorkbookParts
    let pictures: WorkbookPictures
    /// The sheets that hold something.
    private(set) var sheets: [(listed: ListedSheet, cells: Worksheet)] = []
    private(set) var strings: [String] = []
    /// The number format of each cell style, by the style's index.
    private(set) var formats: [NumberFormat] = []
    private(set) var countsFrom1904 = false

    package init(_ bytes: [UInt8], withHiddenSheets: Bool = false) throws(Fault) {
        parts = try WorkbookParts(bytes)
        let main = try parts.relations(of: "").first { $0.type == "officeDocument" }?.part ?? ""
        let related = try parts.relations(of: main)
        pictures = WorkbookPictures(parts: parts, related: related)
        var unparsed: [(listed: ListedSheet, xml: [UInt8])] = []
        var cellCount = 0
        for listed in try readSheetList(main, related: related, withHidden: withHiddenSheets) {
            let xml = try parts.contents(of: listed.part)
            cellCount += Worksheet.cellCount(in: xml)
            guard cellCount <= FormatLimits.values else { throw Worksheet.tooLarge }
            unparsed.append((listed, xml))
        }
        for relation in related {
            if relation.type == "sharedStrings" { try readStrings(relation.part) }
            if relation.type == "styles" { try readFormats(relation.part) }
        }
        var room = Worksheet.Room()
        for (listed, xml) in unparsed {
            let cells = try Worksheet(xml, in: self, room: room)
            room = cells.room
            if !cells.rows.isEmpty { sheets.append((listed, cells)) }
        }
    }

    /// Reads a file that is named like a workbook, whatever it really is.
    package static func open(_ bytes: [UInt8], withHiddenSheets: Bool = false) -> Result<
        Workbook, Fault
    > {
        Result { () throws(Fault) in
            if let format = BinaryFormat(bytes) { throw format.fault }
            guard Sheet.isWorkbook(bytes) else {
                throw Fault("this file is named like a workbook, but is not one. Save it as .xlsx")
            }
            let workbook = try Workbook(bytes, withHiddenSheets: withHiddenSheets)
            guard !workbook.sheets.isEmpty else { throw Fault.emptyFile }
            return workbook
        }
    }

    private mutating func readSheetList(
        _ part: String, related: [WorkbookParts.Relation], withHidden: Bool
    ) throws(Fault) -> [ListedSheet] {
        var listed: [ListedSheet] = []
        try XMLWalk.walk(parts.contents(of: part)) { event throws(Fault) in
            guard case .open(let element) = event else { return }
            if "workbookPr" ~= element, ["1", "true"].contains(element["date1904"]) {
                countsFrom1904 = true
            }
            let isHidden = element["state"] ?? "visible" != "visible"
            guard "sheet" ~= element, withHidden || !isHidden else { return }
            guard let sheet = related.first(where: { $0.id == element["id"] }) else {
                throw ZipArchive.damaged
            }
            guard sheet.type == "worksheet" else { return }
            let name = Self.text(element["name"] ?? "")
            listed.append(ListedSheet(name: name, part: sheet.part, isHidden: isHidden))
            guard listed.count > FormatLimits.sheets else { return }
            throw Fault("this workbook has more than \(FormatLimits.sheets) sheets. Split it up")
        }
        return listed
    }

    private mutating func readStrings(_ part: String) throws(Fault) {
        var runs = TextRuns()
        try XMLWalk.walk(parts.contents(of: part)) { event throws(Fault) in
            runs.take(event)
            guard case .close("si", _) = event else { return }
            guard strings.count < FormatLimits.values else { throw Worksheet.tooLarge }
            strings.append(runs.finish())
        }
    }

    private mutating func readFormats(_ part: String) throws(Fault) {
        var codes: [String: String] = [:]
        var known: [String: NumberFormat] = [:]
        var isAmongCellStyles = false
        try XMLWalk.walk(parts.contents(of: part)) { event in
            switch event {
            case .open(let attributes) where "numFmt" ~= attributes:
                codes[attributes["numFmtId"] ?? ""] = attributes["formatCode"]
            case .open("cellXfs"): isAmongCellStyles = true
            case .close("cellXfs", _): isAmongCellStyles = false
            // Excel allows no more styles than this.
            case .open(let attributes)
            where "xf" ~= attributes && isAmongCellStyles && formats.count < 1 << 16:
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

    /// Decodes a stored text, and tidies it like that of any other file. A workbook escapes control
    /// characters, such as a carriage return as `_x000D_`.
    package static func text(_ stored: String) -> String {
        var text = stored
        if stored.utf8.contains(UInt8(ascii: "_")) {
            text.replace(#/_x([0-9A-Fa-f]{4})_/#) { match in
                UInt32(match.1, radix: 16).flatMap(Unicode.Scalar.init).map(String.init) ?? ""
            }
        }
        return String(DecodedText.tidied(Array(text.utf8))[...]).trimmed
    }
}
