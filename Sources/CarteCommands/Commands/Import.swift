import CarteContent
import CarteFiles
import CarteImport
import CarteSite

extension Command {
    static let importMenu = Command(
        name: "import menu", summary: "Turn a PDF, a spreadsheet, an export or a text into a menu",
        operand: "FILE",
        options: [.content, .base, .column, .categories, .cents, .trust, .force]
    ) { arguments, context in
        let request = try ImportRequest(
            arguments.operand, arguments: arguments, roles: ImportRequest.menuRoles,
            console: context.console)
        try context.changingContent(arguments) {
            let result = try context.read(arguments) { $0.importMenu(request) }
            try store(result, of: "item", console: context.console)
        }
    }

    static let importPurchases = Command(
        name: "import purchases", summary: "Turn a till's table of sales into receipts",
        operand: "FILE",
        options: [
            .content, .base, .column, .dates, .date, .prices, .discounts, .cents, .trust, .force,
        ]
    ) { arguments, context in
        let request = try ImportRequest(
            arguments.operand, arguments: arguments, roles: ImportRequest.salesRoles,
            console: context.console)
        var hints = SalesHints()
        hints.dates = try arguments.keyword(.dates)
        hints.day = try arguments.day(.date)
        hints.prices = try arguments.keyword(.prices)
        hints.discounts = try arguments.keyword(.discounts)
        try context.changingContent(arguments) {
            let result = try context.read(arguments) { $0.importPurchases(request, hints: hints) }
            try store(result, of: "purchase", console: context.console)
        }
    }

    private static func store(_ result: ImportResult, of thing: String, console: Console) throws {
        try result.changes.commit()
        try report(result, of: thing, console: console)
    }

    static func report(_ result: ImportResult, of thing: String, console: Console) throws {
        for line in result.findings + result.replacements {
            try console.say(line.withoutControls + ".")
        }
        if result.duplicateCount > 0 {
            try console.say(
                "Skipped \(counted(result.duplicateCount, thing)) that the shop has already.")
        }
        if let first = result.paths.first {
            let place =
                result.paths.count == 1
                ? first : "\(result.paths.count) files in \(first.parentFolder)"
            try console.say("Wrote \(counted(result.count, thing)) to \(place).")
        } else {
            try console.say("Nothing new, so nothing was written.")
        }
        for line in result.closingLines { try console.say(line) }
    }
}

extension ImportRequest {
    init(_ path: String, arguments: Arguments, roles: [String], console: Console) throws(UsageError)
    {
        self.init(path: path)
        replacesFiles = arguments.isGiven(.force)
        isInCents = arguments.isGiven(.cents)
        isTrusted = arguments.isGiven(.trust)
        linkedPath = arguments[.categories]
        progress = console.progress("Reading row")
        columns = try arguments.all(.column).map { pair throws(UsageError) in
            let halves = pair.split(separator: "=", maxSplits: 1).map(String.init)
            guard halves.count == 2 else {
                throw arguments.misuse("write it like --column price=\"Gross price\"")
            }
            guard let role = roles.first(where: { $0.lowercased() == halves[0].lowercased() })
            else {
                throw arguments.misuse(
                    "--column doesn't know \(halves[0].quoted). \(halves[0].suggestion(from: roles))"
                )
            }
            return (role, halves[1])
        }
    }
}

extension Command.Option {
    static let cents = Self(name: "cents", help: "Amounts are in cents: 750 means 7.50")
    static let trust = Self(name: "trust", help: "Go on even though the result looks misread")
    fileprivate static let date = Self(
        name: "date", value: "DATE", help: "The day of rows that have none")
    static let column = Self(
        name: "column", value: "ROLE=TITLE",
        help: "Say what a column is, as in price=\"Gross price\". May be repeated")
    fileprivate static let force = Self(name: "force", help: "Replace what an earlier import wrote")
    fileprivate static let categories = Self(
        name: "categories", value: "FILE",
        help: "A second table, with the categories or dishes that the first names by id")
    fileprivate static let dates = Self(
        name: "dates", value: "day-first|month-first", help: "How to read 04/09/2026")
    fileprivate static let discounts = Self(
        name: "discounts", value: "included|separate",
        help: "Whether the discounts have come off the amounts already")
    fileprivate static let prices = Self(
        name: "prices", value: "unit|total",
        help: "Whether a price is for one unit or for its whole line")
}
