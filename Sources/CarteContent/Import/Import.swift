import CarteSite

/// What an import is asked to do.
package struct ImportRequest {
    package let path: String
    /// The owner's word on which column is which.
    package var columns: [(role: String, title: String)] = []
    package var replacesFiles = false
    /// Called with how many rows are done, of how many.
    package var progress: (Int, Int) -> Void = { _, _ in }

    package init(path: String) { self.path = path }

    package static let menuRoles = ColumnNames.menu.roles
    package static let salesRoles = ColumnNames.sales.roles

    /// The start of the names of the files that it writes.
    var stem: String { Identifier.make(path.fileStem) }

    static func mend(for role: String) -> String { "Name it with --column \(role)=\"TITLE\"" }
}

/// What an import found. Writing it is the caller's job.
package struct ImportResult {
    /// By path in the content folder.
    package var files: [(path: String, text: String)] = []
    /// Items or purchases.
    package var count = 0
    /// Those that the content already had.
    package var twinCount = 0
    /// How the file was read, a line for each finding.
    package var findings: [String] = []
}

extension Table {
    /// Says which column served for what, and which served for nothing.
    func describe(used: [(role: String, column: Int?)]) -> [String] {
        let titles = header.titles
        let filled = titles.indices.filter { column in !titles[column].isEmpty && rows.contains { $0[column] != nil } }
        let read = used.compactMap { role, column in
            column.flatMap {
                filled.contains($0)
                    ? (titles[$0].keyForm == role.keyForm ? role : "\(role) from \(titles[$0].quoted)") : nil
            }
        }
        let unused = filled.filter { column in !used.contains { $0.column == column } }.map { titles[$0] }
        return ["Read: " + read.joined(separator: ", ")]
            + (unused.isEmpty ? [] : ["Not read: " + unused.joined(separator: ", ")])
    }
}
