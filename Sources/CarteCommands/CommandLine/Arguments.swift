import CarteContent
import CarteSite

/// A command's operand and options.
struct Arguments {
    private let command: String
    private var values: [Command.Option: [String]] = [:]
    private(set) var operand = ""

    init(_ words: ArraySlice<String>, for command: Command) throws(UsageError) {
        self.command = command.name
        var rest = words
        var operands = [String]()
        while let word = rest.popFirst() {
            if word == "--" {
                operands = operands + rest
                rest = []
            } else if word.hasPrefix("-") {
                try takeOption(word, of: command, valueFrom: &rest)
            } else {
                operands.append(word)
            }
        }
        if let extra = operands.dropFirst(command.operand == nil ? 0 : 1).first {
            throw misuse(
                command.hidesOperand
                    ? "there is one word too many. Put quotes around a text that has a space"
                    : "\(extra.quoted) is one word too many. Remove it, or put quotes around a name that has a space"
            )
        }
        operand = operands.first ?? ""
        if let name = command.operand, operand.isEmpty, !name.hasPrefix("[") {
            throw misuse("'\(command.name)' needs a \(name)")
        }
    }

    subscript(option: Command.Option) -> String? { values[option]?.last }

    func all(_ option: Command.Option) -> [String] { values[option] ?? [] }
    func isGiven(_ option: Command.Option) -> Bool { values[option] != nil }

    var content: String { self[.content] ?? "content" }
    var contentFolders: [String] { [content, self[.base]].compactMap { $0 } }

    func integer(_ option: Command.Option, in range: ClosedRange<Int>) throws(UsageError) -> Int? {
        guard let text = self[option] else { return nil }
        guard let number = Int(text), range.contains(number) else {
            throw misuse(
                "--\(option.name) takes a number from \(range.lowerBound) to \(range.upperBound), not \(text.quoted)"
            )
        }
        return number
    }

    func keyword<Keyword: RawRepresentable<String> & CaseIterable>(_ option: Command.Option)
        throws(UsageError)
        -> Keyword?
    {
        guard let text = self[option] else { return nil }
        guard let keyword = Keyword(rawValue: text) else {
            throw misuse(
                "--\(option.name) can't be \(text.quoted). \(text.suggestion(from: Keyword.allCases.map(\.rawValue)))"
            )
        }
        return keyword
    }

    func day(_ option: Command.Option) throws(UsageError) -> Day? {
        guard let text = self[option] else { return nil }
        let numbers = text.split(separator: "-").compactMap { Int($0) }
        guard numbers.count == 3,
            let day = Day(year: numbers[0], month: numbers[1], day: numbers[2]), day.iso == text
        else {
            throw misuse("--\(option.name) takes a date like 2026-03-14, not \(text.quoted)")
        }
        return day
    }

    func misuse(_ message: String) -> UsageError { UsageError(message, in: command) }

    private mutating func takeOption(
        _ word: String, of command: Command, valueFrom rest: inout ArraySlice<String>
    )
        throws(UsageError)
    {
        let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
            .map(String.init)
        guard let option = command.options.first(where: { "--" + $0.name == parts[0] }) else {
            let fix = parts[0]
                .suggestion(from: command.options.map { "--" + $0.name } + ["--help"])
            throw misuse("unknown option \(parts[0].quoted). \(fix)")
        }
        guard option.value != nil else {
            guard parts.count == 1 else { throw misuse("\(parts[0]) takes no value") }
            values[option] = []
            return
        }
        guard let value = parts.dropFirst().first ?? rest.popFirst(), !value.isEmpty,
            !value.hasPrefix("--")
        else {
            throw misuse("\(parts[0]) needs a value: \(option.usage)")
        }
        values[option, default: []].append(value)
    }
}
