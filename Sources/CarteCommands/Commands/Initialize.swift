import CarteContent
import CarteFiles
import CarteImport

extension Command {
    static let initialize = Command(
        name: "init", summary: "Start a shop", operand: "DIR",
        options: [.name, .currency, .language, .menu, .starter, .host, .column, .cents, .trust]
    ) { arguments, context in
        let console = context.console
        let starter = try starter(in: arguments)
        let host = try arguments.keyword(.host) ?? Host.cloudflare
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

        let files = starter.files(
            for: try ShopBasics(arguments, starter: starter, console: console))
        let imported = try request.map {
            try firstImport($0, into: content, files: files, console: console)
        }
        var batch = imported?.changes ?? FileBatch()
        for (name, text) in layout(content: files, host: host).sorted(by: { $0.path < $1.path }) {
            let path = root + "/" + name
            if FileSystem.status(path) == nil {
                batch.create(path, text: text)
            } else {
                try console.say("Kept your own \(path).")
            }
        }
        try batch.commit()
        if let imported { try report(imported, of: "item", console: console) }
        if let warning = host.warning { console.complain("carte: warning: \(warning)\n") }
        try console.say(
            "Started a shop in \(content). Run 'carte serve' in \(root) to see it, and edit the menu while it runs."
        )
    }

    private static func starter(in arguments: Arguments) throws(UsageError) -> Starter {
        let named: Starter? =
            try arguments[.starter] == "tea-shop" ? .tea : arguments.keyword(.starter)
        guard arguments.isGiven(.menu) else {
            if let stray = [Option.column, .cents, .trust].first(where: arguments.isGiven) {
                throw arguments.misuse("--\(stray.name) goes with --menu")
            }
            return named ?? .diner
        }
        guard named ?? .blank == .blank else {
            throw arguments.misuse("a starter has a menu of its own. Give --menu or --starter")
        }
        return .blank
    }

    /// Into a shop that isn't written yet, so that a file that can't be read leaves nothing behind.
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

    private static func layout(content: [String: String], host: Host) -> [(
        path: String, text: String
    )] {
        // Tools would obey dot files here in the sources, so they are kept as `dot.name`.
        let common = Embedded.files(in: "Starters/common/").map {
            (String($0.trimmingPrefix("dot")), $1)
        }
        return content.map { ("content/" + $0, $1) } + Schema.files.map { ("schemas/" + $0, $1) }
            + common
            + [(".github/workflows/pages.yml", host.workflow)]
    }
}

extension Command.Option {
    fileprivate static let starter = Self(
        name: "starter", value: "NAME",
        help: Starter.allCases.map(\.rawValue).joined(separator: ", ") + " (default: diner)")
    fileprivate static let menu = Self(
        name: "menu", value: "FILE", help: "Start from your own menu, as 'import menu' reads it")
    fileprivate static let host = Self(
        name: "host", value: "NAME",
        help: "Where the workflow publishes: cloudflare (the default), netlify or github")
}
