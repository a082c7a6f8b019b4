import CarteSite

/// The schemas of values that several kinds of object share.
extension Schema {
    static let id = named("id") {
        Schema(["type": .texts(["string", "integer"]), "pattern": #"^[^\s!-,./:-@\[-^`{-~]+$"#])(
            "Letters, digits, - and _. It appears in addresses.")
    }
    static let amount = named("amount") {
        types("number", "string")(#"A number such as 7.5, or text such as "7,50 €"."#)
    }
    static let percent = named("percent") {
        Schema([
            "type": .texts(["number", "string"]), "minimum": .integer(0), "maximum": .integer(100),
        ])(
            "From 0 to 100.")
    }
    static let condition = named("condition") {
        entries(of: types("string", "integer", "array"))(
            "Groups, each with a choice or a list of choices. It holds when every group matches.")
    }
    static let price = named("price") {
        anyOf(amount, entries(of: amount), list(of: object(PriceRowKey.self)))(
            "An amount, one with a unit, \"market price\", amounts by size, or rows whose first match wins."
        )
    }
    static let hours = named("hours") {
        anyOf(text, entries(of: types("string", "array")))(
            #"Times by day, like {"mon-fri": "11:00-14:30", "2026-12-25": "closed"}, or one text for every day."#
        )
    }
    static let options = named("options") {
        anyOf(text, list(of: anyOf(text, object(GroupKey.self))))(
            "Ids from options.json, or whole groups.")
    }
    static let modes = texts("Ways of ordering: pickup, delivery and table. Left out, all.")
    static let chargeTaxes = texts(
        #"The ids of the taxes that this bears, or "follow" for those of the goods."#)
    static let taxIDs = texts("The ids of the taxes that this bears. An empty list means none.")
    static let allergens = texts(
        #"Such as gluten, milk or nuts. Left out, they are unknown; "none" declares none."#)
    static let traces = texts("Allergens that it may contain. They count as contained.")
    static let hidden = flag("Keeps it off the site.")
    static let visible = flag("False is the same as hidden.")
    static let soldOut = flag("Shown, but can't be ordered.")
    static let available = flag("False is the same as soldOut.")
    static let markdown = text("In Markdown.")
    static let format = integer(1...SettingsReader.format)("The version of the content format.")
    static let currency = text(matching: "^[A-Za-z]{3}$")("An ISO 4217 code, like USD.")
    static let decimals = integer(0...4)("How many decimals amounts have.")
    static let daysAhead = integer(Limits.daysAhead)("How many open days checkout offers.")
    static let leadMinutes = anyOf(integer(Limits.leadMinutes), text)(
        #"The notice that an order needs: minutes, or a duration such as "2 days"."#)
}
