import CarteContent
import CarteFiles
import CarteSite
import CarteWeb

/// What every command works with.
struct Context: Sendable {
    let theme: Theme
    let console: Console

    func files(of site: Site) -> [OutputFile] { site.plan(with: theme, scripts: bundledScripts) }

    func reader(for arguments: Arguments, diagnostics: Diagnostics) -> ContentReader {
        let reader = ContentReader(
            folder: arguments.content, base: arguments[.base], diagnostics: diagnostics)
        reader.photoProgress = console.progress("Converting photos:")
        return reader
    }

    /// Runs a command that may write to the content, while no other such command does.
    func changingContent(_ arguments: Arguments, _ change: () throws -> Void) rethrows {
        try withExtendedLifetime(FolderLock(arguments.content)) {
            FileSystem.removeDrafts(in: arguments.content)
            try change()
        }
    }

    /// Reads content, prints all that there is to say about it, and stops the command if there are
    /// errors.
    func read<Result>(_ arguments: Arguments, _ read: (ContentReader) -> Result?)
        throws(ContentErrors) -> Result
    {
        let diagnostics = Diagnostics(isStrict: arguments.isGiven(.strict))
        let result = read(reader(for: arguments, diagnostics: diagnostics))
        console.complain(diagnostics.report)
        guard let result else { throw ContentErrors(count: diagnostics.errorCount) }
        return result
    }
}

/// Stops a command whose content has errors. The errors themselves have been printed.
struct ContentErrors: Error, CustomStringConvertible {
    let count: Int

    var description: String { "Found \(counted(count, "error")). Nothing was written." }
}

extension Site {
    /// The site's size in words, such as "12 items in 3 categories, 4 receipts".
    var summary: String {
        "\(counted(shop.itemCount, "item")) in \(counted(shop.categories.count, "category", "categories")), "
            + counted(shop.purchases.count, "receipt")
            + (translations.isEmpty ? "" : ", \(editions.count) languages")
    }
}
