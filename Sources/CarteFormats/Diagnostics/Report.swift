extension Diagnostics {
    /// Each fault as `path:line:column: error: message`, with the source line under it.
    package var report: String {
        let sorted = entries.sorted { $0.position < $1.position }
        let lastOfKind = Dictionary(
            sorted.indices.map { (sorted[$0].kind, $0) }, uniquingKeysWith: max)
        return sorted.enumerated().map { index, entry in
            let place = place(of: entry.position)
            let cell = cellName(at: entry.position).map { " (cell \($0))" } ?? ""
            var text =
                "\(place): \(entry.severity): \(entry.message)\(cell)".withoutControls + "\n"
                + excerpt(entry.position)
            if lastOfKind[entry.kind] == index, let more = unlisted[entry.kind] {
                text += "\(place): note: and \(more) more like this".withoutControls + "\n"
            }
            return text
        }.joined()
    }

    package func place(of position: Position) -> String {
        let line = line(at: position)
        return "\(files[Int(position.file)].path):\(line.number):\(line.column)"
    }

    /// The line and column of a position, and the text around it. Only the nearby text is decoded,
    /// since a whole file may be one line.
    private func line(at position: Position) -> (
        number: Int, column: Int, before: String, after: String
    ) {
        let bytes = files[Int(position.file)].bytes
        let offset = min(Int(position.offset), bytes.count)
        let start = bytes[..<offset].lastIndex(of: .newline).map { $0 + 1 } ?? 0
        let near = bytes[start..<offset].suffix(1000).drop { $0.continuesCharacter }
        let before = String(near)
        return (
            number: bytes[..<start].count { $0 == .newline } + 1,
            column: bytes[start..<near.startIndex].count { !$0.continuesCharacter } + before.count
                + 1,
            before: before,
            after: String(bytes[offset...].prefix(400).prefix { $0 != .newline })
        )
    }

    private func excerpt(_ position: Position) -> String {
        let (number, _, whole, after) = line(at: position)
        guard !(whole + after).allSatisfy(\.isWhitespace) else { return "" }
        let before = (whole.count > 70 ? "…" + whole.suffix(60) : whole).withoutControls
        let shown = before + (after.count > 70 ? after.prefix(60) + "…" : after).withoutControls
        let margin = String(repeating: " ", count: String(number).count)
        return
            "  \(number) | \(shown)\n  \(margin) | \(String(repeating: " ", count: before.columnWidth))^\n"
    }
}
