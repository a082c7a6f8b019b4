/// A command of carte's, with all that `--help` says of it.
struct Command: Sendable {
    /// The command's name: one word, or two such as `import menu`.
    let name: String
    let summary: String
    /// What the help calls the operand: `FILE`, or `[FILE]` for one that may be left out.
    var operand: String?
    /// Whether the operand may hold a password, so that no message may repeat a part of it.
    var hidesOperand = false
    var options: [Option] = []
    let run: @Sendable (Arguments, Context) throws -> Void

    struct Option: Hashable, Sendable {
        let name: String
        /// What the help calls the option's value, such as `DIR`. Nil for a switch.
        var value: String?
        let help: String

        var usage: String { "--" + name + (value.map { " " + $0 } ?? "") }

        static let content = Option(
            name: "content", value: "DIR", help: "The shop's content folder (default: content)")
        static let base = Option(
            name: "base", value: "DIR",
            help: "A folder that branches share, read beneath the content")
        static let strict = Option(name: "strict", help: "Treat warnings as errors")
    }

    var help: String {
        let usage =
            (["carte", name] + (operand.map { [$0] } ?? []) + options.map { "[\($0.usage)]" })
            .joined(separator: " ")
        return "\(summary).\n\nUsage: \(usage)\n\n"
            + Self.columns(options.map { ($0.usage, $0.help) })
    }

    static func overview(of commands: [Command]) -> String {
        """
        Carte turns a menu into an ordering site for any static host.

        Usage: carte COMMAND [OPTIONS]

        \(columns(commands.map { ($0.name + ($0.operand.map { " " + $0 } ?? ""), $0.summary) }))

        'carte COMMAND --help' shows a command's options, and 'carte --version' the version.
        """
    }

    private static func columns(_ rows: [(String, String)]) -> String {
        let width = (rows.map(\.0.count).max() ?? 0) + 3
        return rows.map { "  " + $0 + String(repeating: " ", count: width - $0.count) + $1 }
            .joined(separator: "\n")
    }
}
