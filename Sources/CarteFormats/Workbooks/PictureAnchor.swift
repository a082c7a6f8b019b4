/// Where a picture floats over a sheet.
struct PictureAnchor {
    private struct Corner {
        var column = 0
        var row = 0
        /// The distance from the top of the row, in the drawing's units.
        var rowOffset = 0
    }

    /// A drawing measures in English metric units, and a sheet in points.
    private static let unitsPerPoint = 12_700.0

    private var topLeft: Corner?
    private var bottomRight: Corner?
    private var height = 0
    private(set) var imageID = ""

    static func all(in drawing: [UInt8]) throws(Fault) -> [PictureAnchor] {
        var anchors: [PictureAnchor] = []
        var anchor = PictureAnchor()
        var corner = Corner()
        func number(_ text: String?) -> Int { max(Int(Int32(text?.trimmed ?? "") ?? 0), 0) }
        try XMLWalk.walk(drawing) { event in
            switch event {
            case .close("col", let text): corner.column = number(text)
            case .close("row", let text): corner.row = number(text)
            case .close("rowOff", let text): corner.rowOffset = number(text)
            case .close("from", _): anchor.topLeft = corner
            case .close("to", _): anchor.bottomRight = corner
            case .open(let size) where "ext" ~= size && anchor.height == 0:
                anchor.height = number(size["cy"])
            case .open(let image) where "blip" ~= image: anchor.imageID = image["embed"] ?? "?"
            case .close("twoCellAnchor", _), .close("oneCellAnchor", _),
                .close("absoluteAnchor", _):
                if !anchor.imageID.isEmpty { anchors.append(anchor) }
                anchor = PictureAnchor()
            default: break
            }
        }
        return anchors
    }

    /// The columns that the picture covers. If it has no second corner, it is assumed to reach into
    /// the next column.
    var columns: ClosedRange<Int> {
        let first = topLeft?.column ?? 0
        return first...max(bottomRight?.column ?? first + 1, first)
    }

    /// The row of the top left corner. A picture that was dragged into place often starts just
    /// above its row, so one that starts in a row's lower half and lies mostly below counts for the
    /// next.
    func row(in sheet: Worksheet) -> Int {
        guard let topLeft else { return 0 }
        let rowHeight = sheet.height(ofRow: topLeft.row) * Self.unitsPerPoint
        let inside = rowHeight - Double(topLeft.rowOffset)
        let below =
            bottomRight.map { corner in
                corner.row > topLeft.row + 1
                    ? .infinity : corner.row > topLeft.row ? Double(corner.rowOffset) : 0
            } ?? Double(height) - inside
        return inside < rowHeight / 2 && below > inside ? topLeft.row + 1 : topLeft.row
    }
}
