import CarteContent
import CarteFiles
import CarteImport

extension Command {
    static let initialize = Command(
        name: "init", summary: "Start a shop", operand: "DIR",
        options: [
            .name, .currency, .language, .menu, .workbook, .starter, .host, .column, .cents, .trust,
        ]
    ) { arguments, context in
        let console = context.console
        let starter = try starter(in: arguments)
        let workflows = Workflows(host: try arguments.keyword(.host))
        let request = try arguments[.menu].map { path throws(UsageError) in
            try ImportRequest(
                path, arguments: arguments, roles: ImportRequest.menuRoles, console: console)
        }
        let operand = arguments.operand
        let root =
            operand.count > 1 && operand.hasSuffix("/") ? String(operand.dropLast()) : operand
        let content = root + "/content"
        guard FileSystem.status(content) == nil || FolderListing.holdsOnlyLitter(content) else {
            throw Refusal(
                "\(content) is there already, and init overwrites nothing. Name a new folder")
        }

        let basics = try ShopBasics(arguments, starter: starter, console: console)
        let files = starter.files(for: basics)
        let imported = try request.map {
            try firstImport($0, into: content, files: files, console: console)
        }
        let isWorkbook = arguments.isGiven(.workbook)
        var written = files.mapValues { Array($0.utf8) }
        for (path, bytes) in imported?.changes.newFiles ?? [] {
            written[String(path.dropFirst(content.count + 1))] = bytes
        }
        if isWorkbook { written = try asWorkbook(written, in: content, console: console) }

        var batch = FileBatch()
        let layout = layout(content: written, workflows: workflows)
        for (name, bytes) in layout.sorted(by: { $0.path < $1.path }) {
            let path = root + "/" + name
            if FileSystem.status(path) == nil {
                batch.create(path, bytes: bytes)
            } else {
                try console.say("Kept your own \(path).")
            }
        }
        try batch.commit()
        if var imported, let request {
            if isWorkbook { imported.paths = [content + "/shop.xlsx"] }
            try report(imported, of: "item", console: console)
            try console.say(
                "From now on the menu is \(imported.paths.joined(separator: " and ")). Changes to \(request.path) won't reach the site."
                    + (isWorkbook ? "" : " To keep it in a spreadsheet, start with --workbook."))
        }
        if let warning = workflows.host?.warning {
            console.complain("carte: warning: \(warning)\n")
        }
        for case let note? in [starter.timeZoneReminder(for: basics), workflows.missing] {
            console.complain("carte: note: \(note)\n")
        }
        try console.say(
            "Started a shop in \(content). Run 'carte serve' in \(root) to see it, and edit "
                + "\(isWorkbook ? "content/shop.xlsx" : "the menu") while it runs.")
    }

    private static func starter(in arguments: Arguments) throws(UsageError) -> Starter {
        let named: Starter? =
            try arguments[.starter] == "tea-shop" ? .tea : arguments.keyword(.starter)
        guard arguments.isGiven(.menu) else {
            if let stray = [Option.column, .cents, .trust].first(where: arguments.isGiven) {
                throw arguments.misuse(
                    "--\(stray.name) goes with --menu. Add --menu FILE, or leave it out")
            }
            return named ?? .diner
        }
        guard named ?? .blank == .blank else {
            throw arguments.misuse("a starter has a menu of its own. Give --menu or --starter")
        }
        return .blank
    }

    /// Imports the menu before the shop is written, so that an unreadable file leaves nothing
    /// behind.
    private static func firstImport(
        _ request: ImportRequest, into content: String, files: [String: String], console: Console
    ) throws(ContentErrors) -> ImportResult {
        let diagnostics = Diagnostics()
        let drafts = files.mapValues { Array($0.utf8) }
        let result = ContentReader(folder: content, diagnostics: diagnostics, drafts: drafts)
            .importMenu(request)
        console.complain(
            diagnostics.report.replacing("Set 'currency' in site.json", with: "Set --currency"))
        guard let result else { throw ContentErrors(count: diagnostics.errorCount) }
        return result
    }

    /// The same content, with a workbook in place of the files that one can hold.
    private static func asWorkbook(_ files: [String: [UInt8]], in content: String, console: Console)
        throws -> [String: [UInt8]]
    {
        let diagnostics = Diagnostics()
        guard
            let export = ContentReader(folder: content, diagnostics: diagnostics, drafts: files)
                .workbookExport()
        else {
            console.complain(diagnostics.report)
            throw ContentErrors(count: diagnostics.errorCount)
        }
        for omission in export.omissions { try console.say(omission.withoutControls + ".") }
        var kept = files.filter { !export.replacedFiles.contains($0.key) }
        kept["shop.xlsx"] = try WorkbookWriter.bytes(of: export.sheets)
        return kept
    }

    private static func layout(content: [String: [UInt8]], workflows: Workflows) -> [(
        path: String, bytes: [UInt8]
    )] {
        // Tools would obey dot files here in the sources, so they are kept as `dot.name`.
        let common = Embedded.files(in: "Starters/common/").map {
            (String($0.trimmingPrefix("dot")), $1)
        }
        var texts = common + workflows.files
        if content["site.json"] == nil {
            // The schemas and the editor's settings are only for JSON.
            texts.removeAll { $0.0.hasPrefix(".vscode/") }
        } else {
            texts += Schema.files.map { ("schemas/" + $0, $1) }
        }
        return content.map { ("content/" + $0, $1) } + texts.map { ($0, Array($1.utf8)) }
    }
}

extension Command.Option {
    fileprivate static let starter = Self(
        name: "starter", value: "NAME",
        help: Starter.allCases.map(\.rawValue).joined(separator: ", ") + " (default: diner)")
    fileprivate static let menu = Self(
        name: "menu", value: "FILE", help: "Start from your own menu, as 'import menu' reads it")
    fileprivate static let workbook = Self(
        name: "workbook", help: "Keep the whole shop in one spreadsheet, content/shop.xlsx")
    fileprivate static let host = Self(
        name: "host", value: "NAME",
        help: "Where the workflow publishes: cloudflare, netlify, webspace or github")
}
