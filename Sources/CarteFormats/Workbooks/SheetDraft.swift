/// A sheet that is to be written.
package struct SheetDraft {
    package enum Cell {
        case text(String)
        /// A number in plain notation, such as `7.50`.
        case number(String)
        /// A JPEG or PNG, with its longer side in pixels.
        case picture([UInt8], longerSide: Int)
    }

    package enum DropDown {
        case words([String])
        /// The first column of another sheet, below its title.
        case firstColumn(ofSheet: String)
    }

    package struct Column {
        package let title: String
        /// A hint that is shown when the title is pointed at or tapped.
        package var hint: String?
        /// `@` keeps what is typed as text, so that `9-5` doesn't become a date.
        package var numberFormat = "@"
        /// The column's minimum width, in characters.
        package var leastWidth = 8
        package var greatestWidth = 48
        package var isFaint = false
        package var dropDown: DropDown?

        package init(title: String) { self.title = title }
    }

    /// The most UTF-16 units that a cell holds.
    package static let longestText = 32_767

    package let name: String
    package var columns: [Column]
    package var rows: [[Cell?]]
    /// How many columns stay in view while scrolling, along with the row of titles. With nil, not
    /// even the titles stay.
    package var frozenColumns: Int? = 0
    /// Drop-down lists for single cells. Rows count from the first under the titles.
    package var dropDowns: [(row: Int, column: Int, list: DropDown)] = []

    package init(name: String, columns: [Column], rows: [[Cell?]]) {
        self.name = name
        self.columns = columns
        self.rows = rows
    }
}
