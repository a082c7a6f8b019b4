import CarteSite

extension String {
    /// Lines of at most `width` columns, free of control characters. A word is cut only when it is longer than a line.
    func wrapped(to width: Int) -> [String] {
        var lines: [String] = []
        var room = 0
        for run in unbreakableRuns {
            let spaced = (run.followsSpace ? " " : "") + run.text
            if !lines.isEmpty, spaced.columnWidth <= room {
                lines[lines.count - 1] += spaced
                room -= spaced.columnWidth
                continue
            }
            room = -1
            for character in run.text {
                if character.columnWidth > room {
                    lines.append("")
                    room = width
                }
                lines[lines.count - 1].append(character)
                room -= character.columnWidth
            }
        }
        return lines
    }

    /// The words, and each wide character by itself, since Chinese and Japanese break anywhere.
    var unbreakableRuns: [(text: String, followsSpace: Bool)] {
        var runs: [(text: String, followsSpace: Bool)] = []
        let visible = String(UnicodeScalarView(withoutControls.unicodeScalars.filter { !$0.properties.isBidiControl }))
        for word in visible.split(whereSeparator: \.isWhitespace) {
            var previous: Character?
            for character in word {
                if let previous, previous.columnWidth < 2, character.columnWidth < 2 {
                    runs[runs.count - 1].text.append(character)
                } else {
                    runs.append((String(character), previous == nil))
                }
                previous = character
            }
        }
        return runs
    }
}
