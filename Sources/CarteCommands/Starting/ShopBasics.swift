import CarteContent
import CarteSite

/// What `init` has to know of a shop.
struct ShopBasics {
    private struct Question {
        let option: Command.Option
        let prompt: String
        /// The answer as site.json has it. Nil for one that can't be taken.
        let tidy: @Sendable (String) -> String?
    }

    private static let questions = [
        Question(option: .name, prompt: "The shop's name") { $0.withoutControls },
        Question(option: .currency, prompt: "Its currency, like USD or EUR") {
            Currency.codes.contains($0.uppercased()) ? $0.uppercased() : nil
        },
        Question(option: .language, prompt: "Its language, like en-GB or de") {
            Language.tag(from: $0)
        },
    ]

    /// The owner's answers, by their keys in site.json.
    private(set) var answers: [String: String] = [:]

    /// Takes the answers from the options, and asks at a terminal for the rest.
    init(_ arguments: Arguments, starter: Starter, console: Console) throws(UsageError) {
        for question in Self.questions {
            guard let given = arguments[question.option] else { continue }
            guard !given.trimmed.isEmpty, let answer = question.tidy(given.trimmed) else {
                throw arguments.misuse(
                    "--\(question.option.name) can't be \(given.quoted). \(question.option.help)")
            }
            answers[question.option.name] = answer
        }
        for question in Self.questions where answers[question.option.name] == nil {
            let key = question.option.name
            answers[key] = Self.ask(question, usual: starter.setting(key), console: console)
        }
    }

    private static func ask(_ question: Question, usual: String, console: Console) -> String? {
        guard let listen = console.listen else { return nil }
        while true {
            console.complain("\(question.prompt) [\(usual)]: ")
            guard let typed = listen()?.trimmed, !typed.isEmpty else { return nil }
            if let answer = question.tidy(typed) { return answer }
            console.complain(
                "\(typed.quoted.withoutControls) is not a \(question.option.name) that Carte knows. Try again.\n"
            )
        }
    }
}

extension Command.Option {
    static let name = Self(name: "name", value: "TEXT", help: "The shop's name")
    static let currency = Self(
        name: "currency", value: "CODE", help: "Its currency, like USD or EUR")
    static let language = Self(
        name: "language", value: "CODE", help: "Its language, like en-GB or de")
}
