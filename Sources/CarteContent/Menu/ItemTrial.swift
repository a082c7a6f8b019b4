/// Reads an item's Markdown as a build of this shop would, without reporting anything.
package struct ItemTrial {
    private let edition: Edition
    private let extras: SheetExtras
    private let sharedGroups: NameIndex<GroupDraft>?

    package init(content: ContentReader, edition: Edition) {
        self.edition = edition
        extras = content.sheetExtras
        sharedGroups = content.diagnostics.quietly { content.sharedGroups(edition) }.result
    }

    /// The first problem that a strict build would report for this Markdown, if there is one.
    package func firstFault(in markdown: String) -> String? {
        let diagnostics = edition.reader.diagnostics
        let faults = diagnostics.quietly {
            let source = diagnostics.add("", bytes: Array(markdown.utf8))
            let file = MenuFile(
                source, path: "menu.md",
                tables: MenuSheets(edition: edition, extras: extras, allowance: ItemAllowance()))
            let reader = MenuReader(
                edition: edition, addresses: AddressBook(diagnostics: diagnostics),
                sharedGroups: sharedGroups
            )
            reader.read(file)
            _ = Translator(edition).categories(of: reader.menu)
        }.messages
        // An unusual allergen is still worth telling customers about.
        return faults.first { !$0.contains("is shown as written") }
    }
}
