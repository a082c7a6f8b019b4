import CarteContent
import CarteFiles
import CarteSite

/// What an import is asked to do.
package struct ImportRequest {
    package let path: String
    /// The columns that the owner has named with `--column`.
    package var columns: [(role: String, title: String)] = []
    package var replacesFiles = false
    /// Whether amounts are in minor units.
    package var isInCents = false
    /// Whether a menu is written even though it looks misread.
    package var isTrusted = false
    /// A second file, with the records that the first refers to.
    package var linkedPath: String?
    /// Reports progress: the number of rows that are done, and the total.
    package var progress: (Int, Int) -> Void = { _, _ in }

    package init(path: String) { self.path = path }

    package static let menuRoles = ColumnNames.menu.roles
    package static let salesRoles = ColumnNames.sales.roles

    /// The start of the names of the files that the import writes.
    var stem: String { Identifier.make(path.fileStem) }

    /// Whether a cell is one of a menu's titles.
    func isMenuTitle(_ title: String) -> Bool {
        MenuColumns.isTitle(title) || columns.contains { $0.title == title }
    }

    func amountParser(_ prices: PriceParser) -> PriceParser {
        var parser = prices
        parser.readsMinorUnits = isInCents
        return parser
    }

    static func fix(for role: String) -> String { "Name it with --column \(role)=\"TITLE\"" }
}

/// What an import found. Writing it is the caller's job.
package struct ImportResult {
    package var changes = FileBatch()
    /// The files that the counted items or purchases go into.
    package var paths: [String] = []
    /// What the import replaces, with a line for each thing.
    package var replacements: [String] = []
    /// The number of items or purchases that were imported.
    package var count = 0
    /// The number of items or orders that the content already had.
    package var duplicateCount = 0
    /// How the file was read, a line for each finding.
    package var findings: [String] = []
    /// The last lines of a menu's import: the prices that were not taken, and the count of all
    /// prices.
    package var closingLines: [String] = []
}
