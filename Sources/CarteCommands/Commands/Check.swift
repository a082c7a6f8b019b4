import CarteContent
import CarteFiles
import CarteImport
import CarteSite

extension Command {
    static let check = Command(
        name: "check", summary: "Find every fault, and say whether the shop is ready to open",
        options: [.content, .base, .since, .strict]
    ) { arguments, context in
        let (site, steps) = try context.read(arguments) { content in
            content.site().map { ($0, content.stepsBeforeOpening($0.shop)) }
        }
        try context.files(of: site).forEachOnAllCores { file in
            if case .rendered(let render) = file.contents { _ = try render() }
        }
        try context.console.say("No errors in \(arguments.content): \(site.summary).")
        if let receiver = site.shop.ordering.posting.summary {
            try context.console.say("Orders are posted to \(receiver).")
        }
        for (language, count) in site.untranslated where count > 0 {
            try context.console.say(
                "\(language): \(counted(count, "translation")) missing. 'carte translate \(language)' lists them."
            )
        }
        try context.console.say(
            steps.isEmpty ? "\nThe shop is ready to open." : "\nThe shop is not ready to open yet:")
        for step in steps { try context.console.say("  " + step.withoutControls) }
        if let reminder = site.shop.blankAllergensReminder {
            try context.console.say("  " + reminder.withoutControls)
        }
        if let folder = arguments[.since] {
            try sayChanges(since: folder, arguments: arguments, console: context.console)
        }
    }

    private static func sayChanges(since folder: String, arguments: Arguments, console: Console)
        throws
    {
        guard FileSystem.realPath(folder) != nil else {
            throw arguments.misuse("there is no folder \(folder.quoted) to compare with")
        }
        func outline(of content: String) -> ShopOutline {
            ContentReader(folder: content, base: arguments[.base], diagnostics: Diagnostics())
                .outline()
        }
        let changes = outline(of: arguments.content).changes(since: outline(of: folder))
        try console.say(changes.isEmpty ? "\nNo change to the menu or the settings." : "\nChanges:")
        for change in changes { try console.say("  " + change.withoutControls) }
    }
}

extension Command.Option {
    fileprivate static let since = Self(
        name: "since", value: "DIR", help: "Also list what differs from this earlier content")
}
