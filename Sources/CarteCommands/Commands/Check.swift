import CarteContent
import CarteSite

extension Command {
    static let check = Command(
        name: "check", summary: "Find every fault, writing nothing", options: [.content, .strict]
    ) {
        arguments, context in
        let site = try context.read(arguments) { $0.site() }
        try site.plan(with: context.theme).forEachOnAllCores { file in
            if case .rendered(let render) = file.contents { _ = try render() }
        }
        try context.console.say("No errors in \(arguments.content): \(site.summary).")
    }
}
