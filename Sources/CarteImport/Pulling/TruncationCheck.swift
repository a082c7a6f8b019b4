import CarteContent

/// Tells whether a fetched text may have stopped early, by how it ends.
struct TruncationCheck {
    let bytes: [UInt8]
    /// The file that the last pull wrote. Empty for a first pull.
    let earlier: [UInt8]

    /// Throws if the table stops in the middle of a row. This is checked for any server, since a
    /// proxy can pass on a truncated table as if it were complete.
    func refuseShortLastRow() throws(Fault) {
        guard !bytes.isEmpty, bytes.last != .newline else { return }
        let rest = earlier.dropFirst(bytes.count)
        let stopsWithinOldRow =
            earlier.starts(with: bytes) && rest.first.map { $0 != .newline && $0 != 0x0D } == true
            && rest.drop { $0 != .newline }.count > 1
        let source = Diagnostics().add("", bytes: (try? DecodedText(bytes).bytes) ?? [])
        let rows = try? CSVTable(source, isTitle: MenuColumns.isTitle).allRows()
        let widths = rows?.map(\.cells.count) ?? []
        let endsInShortRow =
            widths.count > 2 && Set(widths.dropLast()).count == 1
            && widths[widths.count - 1] < widths[0]
        guard stopsWithinOldRow || endsInShortRow else { return }
        throw Fault("the answer stops in the middle of row \(widths.count). Try again")
    }

    /// Throws unless the text ends as it did before, or with a whole line and no fewer lines. A
    /// server that doesn't mark the end of its answer can stop anywhere, and seem to have finished.
    func refuseUnlessClearlyComplete() throws(Fault) {
        let newLines = Self.lines(in: bytes)
        let oldLines = Self.lines(in: earlier)
        let endsAsBefore = newLines.last == oldLines.last
        let endsWithWholeLine = bytes.last == .newline && newLines.count >= oldLines.count
        guard !newLines.isEmpty, !endsAsBefore, !endsWithWholeLine else { return }
        throw Fault(
            "the answer may be cut short at line \(newLines.count), and the server doesn't say how "
                + "long it should be. Try again, or add --trust if the file really ends there")
    }

    private static func lines(in text: [UInt8]) -> [ArraySlice<UInt8>] {
        text.split { $0 == .newline || $0 == 0x0D }
    }
}
