import CarteContent

/// Finds the items in Markdown or plain text, and lays them out as tables.
struct FreeText {
    private typealias Line = TextLine

    private enum Column: Int, CaseIterable { case category, name, price, description, image }

    private static let lineTitles = Column.allCases.map { "\($0)" }
    private static let titles =
        lineTitles + ItemKey.allCases.map(\.rawValue).filter { !lineTitles.contains($0) }

    private let diagnostics: Diagnostics
    private var tables: [(table: Table, category: String?)] = []
    private var rows: [Table.Row] = []
    private var heading: Line?
    private var headingHasItems = false
    /// The item that the next lines may describe. If it is written as a heading, they may do so
    /// even after a blank line.
    private var openItem: (index: Int, isHeading: Bool)?

    /// The lines under each item, by its row.
    private var descriptions: [Int: [String]] = [:]

    /// Each table comes with the heading that it stands under.
    static func tables(in raw: [TextLine.Raw], diagnostics: Diagnostics) -> [(
        table: Table, category: String?
    )] {
        var reader = FreeText(diagnostics: diagnostics)
        var lines = TextLine.all(in: raw)[...]
        while let line = lines.popFirst() {
            if line.text.contains("|"), let rule = lines.first, rule.text.contains("-"),
                rule.text.allSatisfy("|:- ".contains)
            {
                let body = lines.dropFirst().prefix { $0.text.contains("|") && !$0.followsGap }
                reader.addTable(header: line, body: body)
                lines = lines.dropFirst(1 + body.count)
            } else {
                reader.read(line, before: lines.first)
            }
        }
        reader.start(heading: nil)
        reader.flush()
        return reader.tables
    }

    private mutating func read(_ line: Line, before next: Line?) {
        if addField(in: line) { return }
        if let item = line.priced, item.isCertain || !line.isHeading {
            add(item, on: line)
        } else if !line.isIndented, openItem?.isHeading != true || line.isHeading,
            let doubt = MenuLine.doubt(about: line.text)
        {
            diagnostics.warn("skipped this line: " + doubt, at: line.position)
            openItem = nil
        } else if MenuLine.holdsPrice(line.text), !line.isIndented,
            openItem?.isHeading != true || line.isHeading || line.isListed
        {
            diagnostics.warn(
                "skipped this line, which is not one name with one price", at: line.position)
            openItem = nil
        } else if line.isHeading || looksLikeHeading(line, before: next) {
            start(heading: line)
        } else if let (index, isHeading) = openItem,
            isHeading || (!line.followsGap && (line.isIndented || !line.isListed))
        {
            describe(row: index, with: line)
        } else {
            diagnostics.warn("skipped this line, which ends in no price", at: line.position)
            // The fields that follow are that line's, not the last item's.
            if !line.text.contains(": ") { openItem = nil }
        }
    }

    /// Adds an entry such as `- allergens: milk` to the item above it. Returns false for any other
    /// line.
    private mutating func addField(in line: Line) -> Bool {
        guard let (index, _) = openItem, line.isListed,
            let colon = line.text.firstRange(of: ": "),
            let role = ColumnNames.menu.role(of: String(line.text[..<colon.lowerBound])),
            let column = Self.titles.firstIndex(of: role), column > Column.price.rawValue
        else { return false }
        // A second line of allergens adds to the first.
        let isList = ["allergens", "mayContain", "diets"].contains(role)
        let earlier = isList ? rows[index].text(column).map { $0 + ", " } : nil
        let text = (earlier ?? "") + line.text[colon.upperBound...].trimmed
        rows[index].set(column, to: Value(.text(text), at: line.position))
        return true
    }

    private mutating func add(_ item: MenuLine, on line: Line) {
        // Only square brackets count as codes, since round ones may hold a size such as `(L)`.
        let parted =
            item.name.hasSuffix("]")
            ? DishMarks.splittingOffCodes(from: item.name) : (item.name, [])
        let (name, codes) = parted.1.contains(where: DishMarks.isDiet) ? (item.name, []) : parted
        let texts: [String: String?] = [
            "category": heading?.text,
            "name": name,
            "price": item.price,
            "description": item.description,
            "number": line.number.map(String.init),
            "allergens": (codes + line.codes).joined(separator: ", "),
        ]
        let blank = Value(.null, at: line.position)
        let cells = Self.titles.map { texts[$0, default: nil].flatMap(blank.with) }
        rows.append(Table.Row(cells: cells, position: line.position))
        openItem = (rows.count - 1, line.isHeading)
        headingHasItems = true
    }

    private mutating func describe(row index: Int, with line: Line) {
        guard line.text.hasPrefix("!["), line.text.hasSuffix(")") else {
            return descriptions[index, default: []].append(line.text)
        }
        let path = String(line.text.drop { $0 != "(" }.dropFirst().dropLast())
        rows[index].set(Column.image.rawValue, to: Value(.text(path), at: line.position))
    }

    private func looksLikeHeading(_ line: Line, before next: Line?) -> Bool {
        guard !line.isListed, line.text.count <= 40, !line.text.hasSuffix("."),
            openItem?.isHeading != true
        else {
            return false
        }
        let isInCapitals =
            line.text.contains(where: \.isUppercase) && !line.text.contains(where: \.isLowercase)
        let isMarked =
            line.text.hasSuffix(":") || (line.text.hasPrefix("**") && line.text.hasSuffix("**"))
        let leadsToItems = next?.priced != nil || next?.text.contains("|") == true
        let isUnderHeading = heading?.isHeading == true && !headingHasItems
        return isInCapitals || isMarked || (line.followsGap && leadsToItems && !isUnderHeading)
    }

    private mutating func start(heading line: Line?) {
        if let heading, !headingHasItems {
            diagnostics.warn(
                "skipped the heading \(heading.text.quoted), which has no items",
                at: heading.position)
        }
        heading = line
        headingHasItems = false
        openItem = nil
        heading?.text = MenuLine.bare(line?.text ?? "")
    }

    private mutating func addTable(header: Line, body: ArraySlice<Line>) {
        func row(_ line: Line) -> Table.Row {
            var text = line.text.replacing("\\|", with: "\u{1}")[...]
            if text.hasPrefix("|") { text.removeFirst() }
            if text.hasSuffix("|") { text.removeLast() }
            let cells = text.split(separator: "|", omittingEmptySubsequences: false).map {
                MenuLine.bare($0.replacing("\u{1}", with: "|").trimmed)
            }
            return Table.Row(
                cells: cells.map { $0.isEmpty ? nil : Value(.text($0), at: line.position) },
                position: line.position)
        }
        flush()
        var titles = row(header)
        // A table's first column is often titled by what it lists, such as "Pizza".
        if !titles.cells.isEmpty,
            !titles.titles.contains(where: { ColumnNames.menu.role(of: $0) == "name" })
        {
            titles.cells[0] = Value(.text("name"), at: header.position)
        }
        tables.append((Table(header: titles, rows: body.map(row)), heading?.text))
        headingHasItems = true
    }

    private mutating func flush() {
        guard let first = rows.first else { return }
        let column = Column.description.rawValue
        for (index, lines) in descriptions {
            let own = rows[index].text(column).map { [$0] } ?? []
            let text = (own + lines).joined(separator: " ")
            rows[index].set(column, to: Value(.text(text), at: rows[index].position))
        }
        descriptions = [:]
        let header = Table.Row(
            cells: Self.titles.map { Value(.text($0), at: first.position) },
            position: first.position)
        tables.append((Table(header: header, rows: rows), nil))
        rows = []
        openItem = nil
    }
}
