/// Puts the lines of a page in the order in which a person reads them: down each column, and then
/// on to the next. A line that spans the columns separates the part above it from the part below.
enum ReadingOrder {
    /// Columns within columns go no deeper than this on any real page.
    private static let deepest = 8

    static func sorted(_ lines: [PageLine]) -> [PageLine] {
        var ordered = sorted(lines, depth: 0)
        for index in ordered.indices.dropFirst() {
            let (above, box) = (ordered[index - 1].box, ordered[index].box)
            ordered[index].followsClosely =
                box.top >= above.top && above.overlapsHorizontally(box)
                && box.top - above.bottom < max(above.height, box.height) * 5 / 4
        }
        return ordered
    }

    private static func sorted(_ lines: [PageLine], depth: Int) -> [PageLine] {
        guard lines.count > 1, depth < deepest else { return lines }
        return bands(of: lines).flatMap { band -> [PageLine] in
            let columns = columns(of: band)
            return columns.count > 1 ? columns.flatMap { sorted($0, depth: depth + 1) } : band
        }
    }

    /// Groups the rows into bands. A band ends where the gutter between its columns is interrupted.
    private static func bands(of lines: [PageLine]) -> [[PageLine]] {
        var rows: [[PageLine]] = []
        for line in lines.sorted(by: { $0.box.top < $1.box.top }) {
            if rows.last?.contains(where: { $0.box.isLevel(with: line.box) }) == true {
                rows[rows.count - 1].append(line)
            } else {
                rows.append([line])
            }
        }
        var bands: [[PageLine]] = []
        var spans: [Box] = []
        for row in rows {
            let widened = joined(spans + row.map(\.box))
            if widened.count > 1, !bands.isEmpty, !standsInGutter(row, between: spans) {
                bands[bands.count - 1] += row
                spans = widened
            } else {
                bands.append(row)
                spans = joined(row.map(\.box))
            }
        }
        return bands
    }

    /// Whether a row is one line between two columns, as a short heading over both may be.
    private static func standsInGutter(_ row: [PageLine], between spans: [Box]) -> Bool {
        guard row.count == 1, let box = row.first?.box else { return false }
        return spans.contains { $0.right <= box.left } && spans.contains { $0.left >= box.right }
            && !spans.contains(where: box.overlapsHorizontally)
    }

    /// The stretches of the page's width that some boxes cover, from the left.
    private static func joined(_ boxes: [Box]) -> [Box] {
        var spans: [Box] = []
        for box in boxes.sorted(by: { $0.left < $1.left }) {
            if let last = spans.last, box.left < last.right {
                spans[spans.count - 1] = last.joined(with: box)
            } else {
                spans.append(box)
            }
        }
        return spans
    }

    private static func columns(of band: [PageLine]) -> [[PageLine]] {
        let spans = joined(band.map(\.box))
        var columns = spans.map { _ in [PageLine]() }
        for line in band { columns[spans.lastIndex { $0.left <= line.box.left } ?? 0].append(line) }
        return columns
    }
}
