import CQREncode

/// A QR code, made by libqrencode.
public struct QRCode: Sendable {
    /// The standard asks for four light modules all round.
    private static let margin = 4

    /// The code's modules with the margin, row by row. True is dark.
    private let rows: [[Bool]]

    /// Encodes a text. Fails when the text is too long for a code.
    package init?(_ text: String) {
        guard let code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M) else { return nil }
        defer { QRcode_free(code) }
        let inside = 0..<Int(code.pointee.width)
        let all = -Self.margin..<(inside.count + Self.margin)
        rows = all.map { y in
            all.map { x in
                inside ~= x && inside ~= y && code.pointee.data[y * inside.count + x] & 1 == 1
            }
        }
    }

    /// The code as an SVG, in black on white whatever the page's colours are.
    public func svg(label: String) -> Node {
        let runs = rows.enumerated().flatMap { y, row in
            row.indices.split { !row[$0] }.map {
                "M\($0.lowerBound) \(y)h\($0.count)v1H\($0.lowerBound)"
            }
        }
        return Tag("svg")(
            Attribute("viewBox", "0 0 \(rows.count) \(rows.count)"),
            Attribute("shape-rendering", "crispEdges"),
            .role("img"), .aria("label", label)
        ) {
            Tag("rect")(
                Attribute("width", "100%"), Attribute("height", "100%"), Attribute("fill", "#fff"))
            Tag("path")(Attribute("d", runs.joined()))
        }
    }

    /// The code in block characters, two rows to a line. With `isColoured`, it is black on white
    /// whatever the terminal's own colours are.
    package func terminalText(isColoured: Bool) -> String {
        stride(from: 0, to: rows.count, by: 2).map { y in
            let blocks = rows.indices.map { x in
                [" ", "▀", "▄", "█"][
                    (rows[y][x] ? 1 : 0) + (y + 1 < rows.count && rows[y + 1][x] ? 2 : 0)]
            }
            return isColoured ? "\u{1B}[30;107m" + blocks.joined() + "\u{1B}[0m" : blocks.joined()
        }.joined(separator: "\n")
    }
}
