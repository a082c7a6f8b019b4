import CCMark
import CarteSite

/// A table in GitHub's Markdown, which libcmark takes for a paragraph.
struct PipeTable {
    private typealias Row = (cells: [String], position: Position)

    /// The paragraph's lines above the table.
    private let lead: String
    private let position: Position
    private let header: Row
    /// The CSS class that aligns each column.
    private let alignments: [String?]
    private let rows: [Row]

    init?(_ block: MarkdownNode) {
        guard block.type == CMARK_NODE_PARAGRAPH, case let source = block.source,
            source.bytes.contains(UInt8(ascii: "|"))
        else { return nil }
        let lines = source.bytes.split(separator: .newline)
        let all = lines.map { line -> Row in
            (Self.cells(in: String(line)), block.position(atOffset: line.startIndex))
        }
        let rule = all.indices.dropFirst().first { index in
            all[index].cells.count == all[index - 1].cells.count
                && all[index].cells.allSatisfy(Self.isRule)
        }
        guard let rule, !all[rule].cells.isEmpty else { return nil }
        lead = lines[..<(rule - 1)].map { String($0) }.joined(separator: "\n")
        position = block.position
        header = all[rule - 1]
        alignments = all[rule].cells.map { cell in
            guard cell.hasSuffix(":") else { return nil }
            return cell.hasPrefix(":") ? "centred" : "to-end"
        }
        rows = Array(all[(rule + 1)...])
    }

    /// The number of cells. Short rows count in full, because a browser lays them out in full.
    var cellCount: Int { alignments.count * (rows.count + 1) }

    /// Whether a paragraph was probably meant as a table: it has several lines, and all start with
    /// a bar.
    static func isMeant(by block: MarkdownNode) -> Bool {
        guard block.type == CMARK_NODE_PARAGRAPH else { return false }
        let lines = block.source.text.split(separator: "\n")
        return lines.count > 1 && lines.allSatisfy { $0.trimmed.hasPrefix("|") }
    }

    var plainText: String {
        ([lead] + header.cells + rows.flatMap(\.cells)).joined(separator: " ").trimmed
    }

    @NodeBuilder func node(prose: ProseReader) -> Node {
        prose.render(prose.parse(lead, at: position)?.blocks ?? [])
        // A wide table scrolls, which a keyboard must be able to do too.
        Div(.class("table"), Attribute("tabindex", "0")) {
            Tag("table")() {
                if header.cells.contains(where: { !$0.isEmpty }) {
                    Tag("thead")() { node(for: header, isHeader: true, prose: prose) }
                }
                Tag("tbody")() {
                    for row in rows { node(for: row, isHeader: false, prose: prose) }
                }
            }
        }
    }

    private func node(for row: Row, isHeader: Bool, prose: ProseReader) -> Node {
        if row.cells.count > alignments.count {
            prose.reader.diagnostics.warn(
                "this row has more cells than the table's header, and the rest are left out. "
                    + "Write a | in a cell as \\|", at: row.position)
        }
        return Tag("tr")() {
            for (text, alignment) in zip(row.cells, alignments) {
                (isHeader && !text.isEmpty ? Tag("th") : Tag("td"))(.class(alignment)) {
                    Self.inline(text, at: row.position, prose: prose)
                }
            }
            // One cell fills a short row, so that the page grows no faster than its text.
            let missing = alignments.count - row.cells.count
            if missing == 1 { Tag("td")() {} }
            if missing > 1 { Tag("td")(Attribute("colspan", String(missing))) {} }
        }
    }

    /// Renders a cell's inline Markdown. A bar is put in front while parsing, so that a cell such
    /// as `- 5%` or `1.` can't start a list.
    private static func inline(_ text: String, at position: Position, prose: ProseReader) -> Node {
        let parts = prose.parse("| " + text, at: position)?.blocks.first?.children ?? []
        return Node {
            String(parts.first?.literal.dropFirst(2) ?? "")
            prose.render(Array(parts.dropFirst()))
        }
    }

    private static func isRule(_ cell: String) -> Bool {
        let dashes = cell.trimmingPrefix(":").dropLast(cell.hasSuffix(":") ? 1 : 0)
        return !dashes.isEmpty && dashes.allSatisfy { $0 == "-" }
    }

    private static func cells(in line: String) -> [String] {
        var cells = [""]
        for character in line.trimmed.trimmingPrefix("|") {
            if character != "|" {
                cells[cells.count - 1].append(character)
            } else if cells[cells.count - 1].hasSuffix("\\") {
                cells[cells.count - 1].removeLast()
                cells[cells.count - 1].append(character)
            } else {
                cells.append("")
            }
        }
        if cells.last?.isEmpty == true { cells.removeLast() }
        return cells.map(\.trimmed)
    }
}
