/// The browser's code for one kind of page: a file of `Scripts/pages/`, bundled with all that it
/// imports.
package struct PageScript: Sendable {
    /// The parts that a shop may do without. Each page is bundled for every set of them.
    /// `Bundler` has their names in this order.
    package struct Features: OptionSet, Sendable {
        package static let offers = Features(rawValue: 1)
        /// Counted choices, typed answers, and dishes as choices.
        package static let richChoices = Features(rawValue: 2)
        /// What depends on the way of ordering, zones, charges, deposits and pre-orders.
        package static let localRules = Features(rawValue: 4)
        /// Sending orders to the board, and hearing its answers and notices.
        package static let relay = Features(rawValue: 8)

        /// Option groups of any kind.
        package static let choices = Features(rawValue: 16)
        /// Prices that come in pieces, and a search through a list of their own.
        package static let largeMenu = Features(rawValue: 32)

        package let rawValue: Int

        package init(rawValue: Int) { self.rawValue = rawValue }
    }

    private let number: String

    package var code: [UInt8] { Array((Embedded.files[number + ".js"] ?? "").utf8) }
    /// The English of the interface text that it says.
    package var phrases: [String] { Self.lines(of: number + ".say") }

    /// By the names of their pages.
    package static func bundles(for features: Features) -> [String: PageScript] {
        var bundles: [String: PageScript] = [:]
        for line in lines(of: "set-\(features.rawValue)") {
            let name = line.prefix { $0 != " " }
            bundles[String(name)] = PageScript(number: String(line[name.endIndex...].dropFirst()))
        }
        return bundles
    }

    private static func lines(of file: String) -> [String] {
        (Embedded.files[file] ?? "").utf8.split(separator: UInt8(ascii: "\n")).map {
            String(Substring($0))
        }
    }
}
