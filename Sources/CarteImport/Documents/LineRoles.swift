/// Tells which styles a document writes its dishes' names in, from their pattern across all of it.
///
/// A card is the lines from one price to the next. A name is the most prominent style that nearly
/// every card has: a heading is more prominent but rarer, and a description is less prominent.
struct LineRoles {
    /// The style of names is inferred only from at least this many cards that end alike.
    private static let fewestCards = 3
    /// A name stands no further above its price than this many lines.
    private static let longestCard = 7

    private let lines: [PageLine]
    /// Maps the style of a line that has a price to the style of its dish's name.
    private var nameStyles: [CardEnd: PageLine.Style] = [:]
    private(set) var knownNameStyles: Set<PageLine.Style> = []

    private struct CardEnd: Hashable {
        let style: PageLine.Style
        let hasWords: Bool

        init(_ line: PageLine) {
            style = line.style
            hasWords = line.hasWords
        }
    }

    init(_ lines: [PageLine]) {
        self.lines = lines
        let ends = Dictionary(grouping: lines.indices.filter { !lines[$0].prices.isEmpty }) {
            CardEnd(lines[$0])
        }
        for (end, indices) in ends where indices.count >= Self.fewestCards {
            var counts: [PageLine.Style: Int] = [:]
            for index in indices {
                for style in Set(card(endingAt: index).map { lines[$0].style }) {
                    counts[style, default: 0] += 1
                }
            }
            let usual = counts.filter {
                $0.value * 100 >= indices.count * 55 && $0.value >= Self.fewestCards - 1
            }
            nameStyles[end] = usual.keys.max {
                ($0.prominence, counts[$0] ?? 0, $0.font.face) < (
                    $1.prominence, counts[$1] ?? 0, $1.font.face
                )
            }
        }
        knownNameStyles = Set(nameStyles.values)
    }

    /// The lines with words that follow the previous price, down to the line `end`.
    private func card(endingAt end: Int) -> [Int] {
        var start = end
        while start > 0, end - start < Self.longestCard, lines[start - 1].prices.isEmpty,
            lines[start - 1].box.overlapsHorizontally(lines[end].box)
                || lines[start - 1].box.overlapsHorizontally(lines[start].box),
            lines[start - 1].box.top <= lines[start].box.top
        {
            start -= 1
        }
        return (start...end).filter { lines[$0].hasWords }
    }

    /// Pairs each line that has a price with the line of its dish's name.
    func names(forPricesAt ends: [Int]) -> [(name: Int, end: Int)] {
        let pairs = ends.compactMap { end in name(forPriceAt: end).map { (name: $0, end: end) } }
        func isLong(_ index: Int) -> Bool {
            lines[index].text.words.count > 6 || lines[index].text.contains(", ")
        }
        // Where no font tells them apart, a name is the short line above a long one.
        let shortLines = pairs.map { name, end in
            isLong(name)
                ? card(endingAt: end).last {
                    $0 < name && !isLong($0) && !lines[$0].style.startsInLowerCase
                } : nil
        }
        guard shortLines.count(where: { $0 != nil }) * 3 > pairs.count else { return pairs }
        return zip(pairs, shortLines).map { (name: $1 ?? $0.name, end: $0.end) }
    }

    /// The line that names the dish whose price is on this line. Nil for a price that has no words
    /// above it.
    private func name(forPriceAt end: Int) -> Int? {
        let card = card(endingAt: end)
        let own = lines[end]
        let usual = nameStyles[CardEnd(own)]
        if own.hasWords, usual == own.style { return end }
        let candidates = card.filter { index in
            let style = lines[index].style
            return style == usual
                || (knownNameStyles.contains(style)
                    && (!own.hasWords || style.prominence > own.style.prominence))
        }
        if let name = candidates.last { return name }
        if own.hasWords, usual == nil || card.count == 1 { return end }
        // The lines closely above a price belong to its dish, and the most prominent is the name.
        let close = card.filter { index in (index..<end).allSatisfy { lines[$0 + 1].followsClosely }
        }
        return close.reversed().max { lines[$0].style.prominence < lines[$1].style.prominence }
            ?? card.last
    }
}
