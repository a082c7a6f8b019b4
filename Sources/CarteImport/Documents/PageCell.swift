import CarteContent

/// Words that stand together on one line of a page, with a wide gap or a row of dots on each side.
struct PageCell {
    var text: String
    var box: Box
    /// The font of the cell's first words.
    var font: TextRun.Font
    /// The cell's first words, if the rest is in another font.
    var lead: String?
    /// Raised marks, such as those for allergens.
    var marks: [String] = []
    var position = Position(file: 0, offset: 0)

    /// The cells of a page, row after row. A price that the file stores in several pieces is joined
    /// into one cell.
    static func rows(of runs: [TextRun]) -> [[PageCell]] {
        var rows: [[PageCell]] = []
        for piece in runs.flatMap(pieces).sorted(by: { $0.box.bottom < $1.box.bottom }) {
            if rows.last?.first?.box.isLevel(with: piece.box) == true {
                rows[rows.count - 1].append(piece)
            } else {
                rows.append([piece])
            }
        }
        return rows.map { joiningNeighbours($0.sorted { $0.box.left < $1.box.left }) }
            .filter { !$0.isEmpty }
    }

    /// Cuts a run at its rows of dots and at three spaces or more.
    private static func pieces(of run: TextRun) -> [PageCell] {
        let characters = Array(run.text.printable.filter { !$0.isPrivateSymbol })
        var isGap = characters.map { _ in false }
        var start = 0
        for end in 0...characters.count {
            guard end == characters.count || !" \u{A0}\t.·…_".contains(characters[end]) else {
                continue
            }
            let weight = characters[start..<end].reduce(0) { $0 + ($1 == "…" ? 3 : 1) }
            if weight >= 3 { for index in start..<end { isGap[index] = true } }
            start = end + 1
        }
        return characters.indices.split { isGap[$0] }.map { range in
            let box = Box(
                left: run.left + run.width * range.startIndex / characters.count, top: run.top,
                right: run.left + run.width * range.endIndex / characters.count,
                bottom: run.top + run.height)
            // A tab marks each gap within a run, so that the pieces stay apart however narrow it
            // is.
            let before = range.startIndex > 0 ? "\t" : ""
            let after = range.endIndex < characters.count ? "\t" : ""
            return PageCell(
                text: before + String(characters[range]) + after, box: box, font: run.font)
        }
    }

    private static func joiningNeighbours(_ pieces: [PageCell]) -> [PageCell] {
        var cells: [PageCell] = []
        for piece in pieces {
            guard var cell = cells.last, !cell.text.trimmed.isEmpty, !cell.text.hasSuffix("\t"),
                !piece.text.hasPrefix("\t"),
                piece.box.left - cell.box.right < max(cell.font.size, piece.font.size)
            else {
                cells.append(piece)
                continue
            }
            // Some programs make a text bold by writing it twice.
            if piece.text == cell.text, piece.box.left - cell.box.left < 3 { continue }
            cell.append(piece)
            cells[cells.count - 1] = cell
        }
        return cells.compactMap { cell in
            var cell = cell
            cell.text = withoutLetterSpacing(cell.text).words.joined(separator: " ")
            return cell.text.contains { $0.isLetter || $0.isNumber || $0.isCurrencySymbol }
                ? cell : nil
        }
    }

    private mutating func append(_ piece: PageCell) {
        let words = piece.text.trimmed
        let isSmall = piece.font.size * 10 < font.size * 8
        let isCents = words.count == 2 && words.allSatisfy(\.isNumber)
        let isRaised = piece.box.top - box.top < box.bottom - piece.box.bottom + 2
        let gap = piece.box.left - box.right
        box.right = max(box.right, piece.box.right)
        if isSmall, isCents, let last = text.trimmed.words.last, !last.contains(where: \.isLetter),
            last.contains(where: \.isNumber),
            !PriceParser.isClearlyPrice(last) || !last.contains(where: ".,".contains)
        {
            text = text.trimmed + (".,".contains(last.suffix(1)) ? "" : ".") + words
        } else if isSmall,
            isRaised || !PriceParser.isPrice(words) || DishMarks.isPairOfCodes(words),
            !PriceParser.isClearlyPrice(words) || DishMarks.isPairOfCodes(words),
            let codes = DishMarks.codes(in: words)
        {
            marks += codes
            text += " "
        } else {
            let hasWords = text.contains(where: \.isLetter)
            if !hasWords, words.contains(where: \.isLetter) { font = piece.font }
            if lead == nil, piece.font != font, words.contains(where: \.isLetter) {
                lead = text.trimmed
            }
            text += (gap * 6 > font.size ? " " : "") + piece.text
        }
    }

    /// Turns `S T A R T E R S` into `STARTERS`.
    private static func withoutLetterSpacing(_ text: String) -> String {
        let words = text.words
        let singleLetters = words.count { $0.count == 1 && $0.first?.isLetter == true }
        guard words.count > 3, singleLetters * 10 >= words.count * 7 else { return text }
        return text.split(separator: "  ").map { $0.filter { !$0.isWhitespace } }.joined(
            separator: " ")
    }
}

extension Character {
    /// Whether this is a private-use character: an icon that means nothing without the designer's
    /// own font.
    fileprivate var isPrivateSymbol: Bool {
        unicodeScalars.first?.properties.generalCategory == .privateUse
    }
}
