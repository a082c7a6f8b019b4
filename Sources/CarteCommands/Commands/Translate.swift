import CarteContent
import CarteFiles
import CarteSite

extension Command {
    static let translate = Command(
        name: "translate", summary: "Add the missing texts to a language's translation file",
        operand: "LANGUAGE",
        options: [.content, .base]
    ) { arguments, context in
        try context.changingContent(arguments) { try addTranslations(arguments, context: context) }
    }

    private static func addTranslations(_ arguments: Arguments, context: Context) throws {
        let file = try context.read(arguments) { $0.completedTranslations(for: arguments.operand) }
        var batch = FileBatch()
        if file.added > 0, FileSystem.status(file.path) == nil {
            batch.create(file.path, text: file.text)
        } else if file.added > 0 {
            batch.replace(file.path, text: file.text)
        }
        try batch.commit()
        try context.console.say(
            "Added \(counted(file.added, "empty entry", "empty entries")) to \(file.path).")
        if !file.isPublished {
            try context.console.say(
                "To publish it, add \(arguments.operand.quoted) to 'languages' in site.json, or to Languages in the Shop sheet."
            )
        }
    }
}
