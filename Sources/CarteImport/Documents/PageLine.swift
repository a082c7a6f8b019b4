import CarteContent

/// What a reader takes for one line of a menu: its words, and the prices that belong to them.
struct PageLine {
    /// Lines that look alike play the same part throughout a menu.
    struct Style: Hashable {
        let font: TextRun.Font
        let isInCapitals: Bool
        let startsInLowerCase: Bool

        /// A score for how much the style stands out.
        var prominence: Int {
            font.size * 4 + (font.isBold ? 7 : 0) + (isInCapitals ? 5 : 0) - (font.isItalic ? 2 : 0)
                - (startsInLowerCase ? 1 : 0)
        }
    }

    struct Price {
        /// The name of the size that has this price. Empty if there is none.
        var size = ""
        let amount: String
        let position: Position
    }

    var text: String
    /// What follows the text on its line, in another font or after the price.
    var detail = ""
    var marks: [String]
    var prices: [Price] = []
    var box: Box
    let font: TextRun.Font
    let position: Position
    /// Whether another line stands right above this one, as closely as within a paragraph.
    var followsClosely = false

    init(_ text: String, in cell: PageCell) {
        self.text = text
        marks = cell.marks
        box = cell.box
        font = cell.font
        position = cell.position
        guard let lead = cell.lead, lead.count < text.count, text.hasPrefix(lead) else { return }
        self.text = PricedParts.stripped(lead)
        detail = PricedParts.stripped(String(text.dropFirst(lead.count)))
    }

    var hasWords: Bool { text.contains(where: \.isLetter) }

    var wholeText: String { [text, detail].filter { !$0.isEmpty }.joined(separator: " ") }

    var style: Style {
        let letters = text.prefix { $0 != "(" }.filter(\.isCased)
        return Style(
            font: font, isInCapitals: letters.count > 1 && letters.allSatisfy(\.isUppercase),
            startsInLowerCase: text.first?.isLowercase == true || text.first == "(")
    }
}
