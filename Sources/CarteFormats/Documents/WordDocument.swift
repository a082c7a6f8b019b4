/// The paragraphs and tables of a `.docx` file.
package struct WordDocument {
    /// One line of a paragraph. A tab is a part of its own.
    package typealias Line = [(text: String, font: TextRun.Font)]
    /// A table row: its cells, each of which is a list of lines.
    package typealias Row = [[Line]]

    package enum Block {
        case line(Line)
        case table([Row])
    }

    private static let usualFont = TextRun.Font(size: 11)
    private static let damaged = Fault("this Word document is damaged or cut short. Save it again")

    package private(set) var blocks: [Block] = []
    private var styles: [String: TextRun.Font] = [:]
    private var line: Line = []
    private var paragraphFont = Self.usualFont
    private var font = Self.usualFont
    private var rows: [Row] = []
    private var tableDepth = 0
    /// The depth within elements that aren't shown: deleted text, and the fallback copy of a text
    /// box.
    private var skippedDepth = 0
    private var isInRun = false
    private var isRunShown = true
    private var partCount = 0

    package static func isDocument(_ bytes: [UInt8]) -> Bool {
        bytes.starts(with: "PK\u{3}\u{4}".utf8)
            && (try? ZipArchive(bytes))?.has("word/document.xml") == true
    }

    package init(_ bytes: [UInt8]) throws(Fault) {
        do throws(Fault) {
            let archive = try ZipArchive(bytes)
            try self.init(
                body: archive.contents(of: "word/document.xml") ?? [],
                styles: archive.contents(of: "word/styles.xml"))
        } catch {
            throw error == ZipArchive.damaged ? Self.damaged : PDFText.tooMuchText
        }
    }

    package init(body: [UInt8], styles: [UInt8]?) throws(Fault) {
        if let styles { try readStyles(styles) }
        try XMLWalk.walk(body) { event throws(Fault) in
            switch event {
            case .open(let element): open(element)
            case .close(let element, let text): close(element, text: text)
            }
            partCount += 1
            guard partCount <= 40 * FormatLimits.textRuns else { throw PDFText.tooMuchText }
        }
    }

    private mutating func readStyles(_ xml: [UInt8]) throws(Fault) {
        var id = ""
        try XMLWalk.walk(xml) { event in
            guard case .open(let element) = event else { return }
            if "style" ~= element { id = element["styleId"] ?? "" }
            var font = styles[id] ?? styles[""] ?? Self.usualFont
            if "basedOn" ~= element { font = styles[element["val"] ?? ""] ?? font }
            Self.apply(element, to: &font)
            styles[id] = font
        }
    }

    private static func apply(_ element: XMLElement, to font: inout TextRun.Font) {
        let isOn = !["0", "false"].contains(element["val"])
        switch element {
        case "b": font.isBold = isOn
        case "i": font.isItalic = isOn
        case "sz": font.size = min(max(Int(element["val"] ?? "") ?? 22, 2), 2000) / 2
        case "color":
            font.face = ["auto", "000000"].contains(element["val"]) ? "" : element["val"] ?? ""
        case "vertAlign" where element["val"] == "superscript": font.size = font.size * 6 / 10
        default: break
        }
    }

    private mutating func open(_ element: XMLElement) {
        if skippedDepth > 0 || "Fallback" ~= element || "del" ~= element {
            skippedDepth += 1
            return
        }
        switch element {
        case "p":
            endLine()
            paragraphFont = styles["Normal"] ?? styles[""] ?? Self.usualFont
            isInRun = false
        case "pStyle": paragraphFont = styles[element["val"] ?? ""] ?? paragraphFont
        case "r": (font, isInRun, isRunShown) = (paragraphFont, true, true)
        case "rStyle": font.isBold = font.isBold || styles[element["val"] ?? ""]?.isBold == true
        case "vanish" where isInRun, "strike" where isInRun:
            isRunShown = ["0", "false"].contains(element["val"])
        case "tab" where isInRun, "ptab" where isInRun: line.append(("\t", font))
        case "noBreakHyphen": line.append(("-", font))
        case "br", "cr": endLine()
        case "tbl": tableDepth += 1
        case "tr" where tableDepth == 1: rows.append([])
        case "tc" where tableDepth == 1 && !rows.isEmpty: rows[rows.count - 1].append([])
        default: if isInRun { Self.apply(element, to: &font) }
        }
    }

    private mutating func close(_ element: XMLElement, text: String) {
        guard skippedDepth == 0 else {
            skippedDepth -= 1
            return
        }
        switch element {
        case "t" where isRunShown: line.append((text, font))
        case "r": isInRun = false
        // A table within a cell gives that cell a line for each of its rows.
        case "p" where tableDepth > 1: line.append(("\t", font))
        case "p": endLine(keepingBlank: tableDepth == 0)
        case "tr": endLine()
        case "tbl":
            tableDepth -= 1
            guard tableDepth == 0 else { return }
            blocks.append(.table(rows))
            rows = []
        default: break
        }
    }

    private mutating func endLine(keepingBlank: Bool = false) {
        guard !line.isEmpty || keepingBlank, tableDepth < 2 || line.last?.text == "\t" else {
            return
        }
        defer { line = [] }
        guard tableDepth > 0, let cell = rows.last?.indices.last else {
            return blocks.append(.line(line))
        }
        rows[rows.count - 1][cell].append(line)
    }
}
