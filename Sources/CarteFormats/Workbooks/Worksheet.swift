/// The cells of one sheet of a workbook.
struct Worksheet {
    struct Place: Equatable {
        let row: Int
        let column: Int

        /// Parses a reference such as `B7` into a row and a column that count from zero.
        init?(_ reference: Substring) {
            let letters = reference.utf8.prefix(while: \.isLetter)
            guard (1...3).contains(letters.count),
                let number = Int(reference.dropFirst(letters.count)),
                (1...Worksheet.mostRows).contains(number)
            else { return nil }
            row = number - 1
            column = letters.reduce(0) { $0 * 26 + Int($1 & 0x1F) } - 1
        }
    }

    struct Cell {
        let shown: Value.Kind
        /// The plain number, where the cell's format adds words or a currency to it.
        var storedNumber: String?
        /// The number as it is shown, where the cell's format puts zeros in front of it.
        var paddedNumber: String?
        /// Whether the cell holds zero, and its format shows a dash or nothing for that.
        var isHiddenZero = false
        /// Whether the cell is merged with the one to its left.
        var continuesMerge = false
    }

    /// What is left of the limits, which hold for all of a workbook's sheets together.
    struct Room {
        var cells = FormatLimits.values
        var bytes = FormatLimits.textFileBytes
    }

    static let tooLarge = Fault(
        "this workbook holds more than the limit of \(FormatLimits.values) cells or "
            + "\(FormatLimits.textFileBytes >> 20) MB of text. Split it up")
    /// The text given to a cell whose formula no spreadsheet program has worked out.
    static let noResult = "#NO RESULT!"
    private static let mostRows = 1 << 20

    /// The cells of each row that holds something, by the row's index.
    private(set) var rows: [Int: [Cell?]] = [:]
    private(set) var hiddenRows: Set<Int> = []
    /// Rows whose only cell is merged across columns.
    private(set) var spanningRows: Set<Int> = []
    private(set) var picturesInCells:
        [(row: Int, column: Int, reference: WorkbookPictures.Reference)] = []
    private(set) var room: Room

    /// The heights in points of the rows that have a height of their own.
    private var rowHeights: [Int: Double] = [:]
    private var usualRowHeight = 15.0

    private var row = -1
    private var column = -1
    private var cellType: String?
    private var cellStyle = 0
    private var stored: String?
    private var formula: String?
    private var inlineText = TextRuns()

    init(_ xml: [UInt8], in workbook: Workbook, room: Room) throws(Fault) {
        self.room = room
        try XMLWalk.walk(xml) { event throws(Fault) in try take(event, workbook: workbook) }
    }

    /// Counts the closing tags `</c>` and `</x:c>`, which is far quicker than parsing them.
    static func cellCount(in xml: [UInt8]) -> Int {
        guard xml.count > 2 else { return 0 }
        return xml.withUnsafeBufferPointer { bytes in
            (2..<bytes.count).count { index in
                bytes[index] == ">" && bytes[index - 1] == "c"
                    && (bytes[index - 2] == "/" || bytes[index - 2] == ":")
            }
        }
    }

    private mutating func take(_ event: XMLWalk.Event, workbook: Workbook) throws(Fault) {
        inlineText.take(event)
        switch event {
        case .open(let attributes) where "row" ~= attributes:
            let number = attributes["r"].flatMap { Int($0) } ?? row + 2
            guard (1...Self.mostRows).contains(number) else { throw ZipArchive.damaged }
            row = number - 1
            column = -1
            if ["1", "true"].contains(attributes["hidden"]) { hiddenRows.insert(row) }
            rowHeights[row] = attributes["ht"].flatMap { Double($0) }
        case .open(let attributes) where "c" ~= attributes:
            column = attributes["r"].flatMap { Place($0[...]) }?.column ?? column + 1
            cellType = attributes["t"]
            cellStyle = attributes["s"].flatMap { Int($0) } ?? 0
            stored = nil
            formula = nil
            if let number = attributes["vm"].flatMap({ Int($0) }) {
                picturesInCells.append((row, column, .metadata(number)))
            }
        case .close("f", let text):
            formula = text
            if let name = Self.text(givenTo: "DISPIMG", in: text) {
                picturesInCells.append((row, column, .name(name)))
            }
        case .close("v", let text): stored = text
        case .close("c", _):
            if let value = try value(in: workbook) { try put(value, row: row, column: column) }
        case .open(let attributes) where "mergeCell" ~= attributes:
            try merge(attributes["ref"] ?? "")
        case .open(let attributes) where "sheetFormatPr" ~= attributes:
            usualRowHeight = attributes["defaultRowHeight"].flatMap { Double($0) } ?? usualRowHeight
        default: break
        }
    }

    func height(ofRow row: Int) -> Double { rowHeights[row] ?? usualRowHeight }

    /// The first argument of a formula such as `IMAGE("https://…")`, where that is plain text.
    private static func text(givenTo function: String, in formula: String) -> String? {
        let call = formula.trimmingPrefix("_xlfn.")
        guard call.prefix(function.count + 2).uppercased() == function + "(\"" else { return nil }
        let text = call.dropFirst(function.count + 2).prefix { $0 != "\"" }
        let next = call[text.endIndex...].dropFirst().first { $0 != " " }
        return next == "," || next == ")" ? String(text) : nil
    }

    private mutating func value(in workbook: Workbook) throws(Fault) -> Cell? {
        func text(_ text: String) -> Cell? { text.isEmpty ? nil : Cell(shown: .text(text)) }

        if let link = formula.flatMap({ Self.text(givenTo: "IMAGE", in: $0) }) {
            // The link stands for the picture, of which Excel also keeps a copy.
            if picturesInCells.last.map({ ($0.row, $0.column) == (row, column) }) == true {
                picturesInCells.removeLast()
            }
            return text(Workbook.text(link))
        }
        let hasFormula = formula != nil
        let type = cellType ?? "n"
        if type == "inlineStr" { return text(inlineText.finish()) }
        guard let stored, !stored.isEmpty || type == "str" else {
            return hasFormula ? text(Self.noResult) : nil
        }
        switch type {
        case "s":
            guard let index = Int(stored), workbook.strings.indices.contains(index) else {
                throw ZipArchive.damaged
            }
            return text(workbook.strings[index])
        case "b": return text(stored == "0" ? "FALSE" : "TRUE")
        case "n":
            let format =
                workbook.formats.indices.contains(cellStyle)
                ? workbook.formats[cellStyle] : .general
            return format.cell(
                of: stored.trimmed, isResult: hasFormula, countsFrom1904: workbook.countsFrom1904)
        default: return text(Workbook.text(stored))
        }
    }

    private mutating func put(_ value: Cell, row: Int, column: Int) throws(Fault) {
        guard row >= 0 else { throw ZipArchive.damaged }
        let added = max(column + 1 - (rows[row]?.count ?? 0), 0)
        room.cells -= max(added, 1)
        // A shared text may stand in any number of cells.
        if case .text(let text) = value.shown { room.bytes -= text.utf8.count }
        guard room.cells >= 0, room.bytes >= 0 else { throw Self.tooLarge }
        rows[row, default: []] += repeatElement(nil, count: added)
        rows[row]?[column] = value
    }

    /// Copies a merged cell into each row that it covers. A tick is also copied into each column.
    private mutating func merge(_ range: String) throws(Fault) {
        let corners = range.split(separator: ":").compactMap(Place.init)
        guard let first = corners.first, let last = corners.last, first.row <= last.row,
            first.column <= last.column,
            var cell = rows[first.row]?.dropFirst(first.column).first ?? nil
        else { return }
        let isAlone = rows[first.row]?.count(where: { $0 != nil }) == 1
        guard last.column == first.column || !isAlone else {
            spanningRows.insert(first.row)
            return
        }
        let isTick = Value(cell.shown, at: Position(file: 0, offset: 0)).asFlag != nil
        room.cells -= last.row - first.row
        guard room.cells >= 0 else { throw Self.tooLarge }
        for row in first.row...last.row where rows[row] != nil {
            for column in first.column...(isTick ? last.column : first.column) {
                cell.continuesMerge = column > first.column
                try put(cell, row: row, column: column)
            }
        }
    }
}
