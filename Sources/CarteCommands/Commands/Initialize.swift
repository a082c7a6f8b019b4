import CarteContent
import CarteFiles

extension Command {
    fileprivate enum Starter: String, CaseIterable { case diner, bakery, tea, pizzeria, blank }

    static let initialize = Command(
        name: "init", summary: "Start a shop", operand: "DIR", options: [.starter]
    ) {
        arguments, context in
        let starter =
            try arguments[.starter] == "tea-shop"
            ? .tea : arguments.keyword(.starter) ?? Starter.diner
        let root =
            arguments.operand.count > 1 && arguments.operand.hasSuffix("/")
            ? String(arguments.operand.dropLast()) : arguments.operand
        let content = root + "/content"
        guard FileSystem.status(content) == nil || FolderListing.holdsOnlyLitter(content) else {
            throw Refusal(
                "\(content) is there already, and init overwrites nothing. Name a new folder")
        }
        let folders = [
            "Starters/\(starter)/": "content/", "Starters/common/": "", "Schemas/": "schemas/",
        ]
        let schemas = Schema.files.map { ("Schemas/" + $0, $1) }
        var batch = FileBatch()
        for (name, text) in (Embedded.files.map { ($0, $1) } + schemas).sorted(by: { $0.0 < $1.0 })
        {
            guard let (from, to) = folders.first(where: { name.hasPrefix($0.key) }) else {
                continue
            }
            // Tools would obey dot files here in the sources, so they are kept as `dot.name`.
            let path = "\(root)/\(to)\(name.dropFirst(from.count))".replacing(
                root + "/dot.", with: root + "/.", maxReplacements: 1)
            guard FileSystem.status(path) == nil else {
                try context.console.say("Kept your own \(path).")
                continue
            }
            batch.create(path, text: text)
        }
        try batch.commit()
        try context.console.say(
            "Started a shop in \(content). Run 'carte serve' in \(root) to see it, and edit the menu while it runs."
        )
    }
}

extension Command.Option {
    fileprivate static let starter = Self(
        name: "starter", value: "NAME",
        help: Command.Starter.allCases.map(\.rawValue).joined(separator: ", ") + " (default: diner)"
    )
}
