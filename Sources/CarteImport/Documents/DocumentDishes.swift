import CarteContent

/// Makes dishes of a document's lines, and lays them out as a table.
struct DocumentDishes {
    private struct Dish {
        var name: String
        var description: [String] = []
        var marks: [String] = []
        var prices: [PageLine.Price] = []
        let category: String?
        let style: PageLine.Style
        let position: Position
    }

    private static let titles = "category number name price size description allergens".words
    private static let longestHeading = 50

    private let lines: [PageLine]
    private let roles: LineRoles
    /// Maps the line of each dish's name to the line of its price.
    private var priceLines: [Int: Int] = [:]
    private var dishes: [Dish] = []
    private var category: String?
    /// Whether the line before this one was a part of the last dish.
    private var isDishOpen = false

    static func table(of lines: [PageLine]) -> Table? {
        var reader = DocumentDishes(lines: lines, roles: LineRoles(lines))
        let ends = lines.indices.filter { !lines[$0].prices.isEmpty && !isExtra(lines[$0]) }
        for (name, end) in reader.roles.names(forPricesAt: ends) { reader.priceLines[name] = end }
        var index = 0
        while index < lines.count { index = reader.read(from: index) }
        return reader.table
    }

    private init(lines: [PageLine], roles: LineRoles) {
        self.lines = lines
        self.roles = roles
    }

    private static func isExtra(_ line: PageLine) -> Bool {
        DishWords.startsExtra(line.text) || line.text.hasSuffix("+")
            || DishWords.startsContact(line.text)
    }

    /// Reads a dish, or else one line.
    /// - Returns: The next line to read.
    private mutating func read(from index: Int) -> Int {
        let line = lines[index]
        if let end = priceLines[index] {
            addDish(of: lines[index...end])
            return end + 1
        }
        let isAttached = isDishOpen && line.followsClosely
        if isAttached, !line.hasWords, line.prices.allSatisfy({ !$0.size.isEmpty }) {
            dishes[dishes.count - 1].prices += line.prices
            dishes[dishes.count - 1].marks += line.marks
        } else if isStartOfName(index) {
            addDish(of: lines[index...(priceLines[index + 1] ?? index)], nameLineCount: 2)
            return (priceLines[index + 1] ?? index) + 1
        } else if line.prices.isEmpty, isHeading(index) {
            let goesOn = !isDishOpen && line.followsClosely && lines[index - 1].style == line.style
            category = [goesOn ? category : nil, line.text].compactMap { $0 }.joined(separator: " ")
            isDishOpen = false
        } else if isAttached, line.font.size <= dishes[dishes.count - 1].style.font.size + 1 {
            continueDish(with: line)
        } else {
            isDishOpen = false
        }
        return index + 1
    }

    private static func isUnfinished(_ text: String) -> Bool {
        text.hasSuffix(",") || DishWords.isConnector(text.words.last)
    }

    /// Whether a name that is too long for one line starts here, and has its price on the next.
    private func isStartOfName(_ index: Int) -> Bool {
        guard priceLines[index + 1] != nil, lines[index].prices.isEmpty,
            lines[index + 1].followsClosely,
            lines[index].font == lines[index + 1].font, !lines[index].style.startsInLowerCase,
            lines[index].hasWords
        else { return false }
        let style = lines[index].style
        let isInNamesStyle =
            roles.knownNameStyles.contains(style) || style == lines[index + 1].style
        let goesOn =
            lines[index + 1].style.startsInLowerCase || Self.isUnfinished(lines[index].text)
        let wraps =
            priceLines[index + 1] != index + 1 && style == lines[index + 1].style
            && lines[index].text.count > lines[index + 1].text.count
        return isInNamesStyle && (goesOn || wraps)
    }

    /// A heading is short, and stands out from the name of the dish that soon follows it.
    private func isHeading(_ index: Int) -> Bool {
        let line = lines[index]
        guard line.hasWords, line.text.count <= Self.longestHeading,
            line.text.words.count < 4 || line.text.words.contains(where: { $0.count > 3 }),
            let next = (index..<index + 6).first(where: { priceLines[$0] != nil })
        else { return false }
        let (style, name) = (line.style, lines[next].style)
        let isSetOff =
            !line.followsClosely && style != name && !style.startsInLowerCase
            && !line.text.hasSuffix(".")
        let standsOut = style.prominence > name.prominence + 1
        let startsSection =
            isSetOff && style.prominence >= name.prominence - 5 && (isDishOpen || category == nil)
        let isShortLineAboveName =
            style == name && !line.followsClosely && next == index + 1 && line.text.words.count <= 3
        return standsOut || startsSection || isShortLineAboveName
    }

    private mutating func addDish(of card: ArraySlice<PageLine>, nameLineCount: Int = 1) {
        guard let first = card.first, let last = card.last else { return }
        let name = card.prefix(nameLineCount).map(\.text).joined(separator: " ")
        var dish = Dish(
            name: name, category: category, style: first.style, position: first.position)
        dish.description =
            card.prefix(nameLineCount).map(\.detail)
            + card.dropFirst(nameLineCount).map(\.wholeText)
        dish.marks = card.flatMap(\.marks)
        dish.prices = last.prices
        dishes.append(dish)
        isDishOpen = true
    }

    private mutating func continueDish(with line: PageLine) {
        guard var dish = dishes.popLast() else { return }
        let isBare = dish.description.allSatisfy(\.isEmpty)
        if isBare, line.font == dish.style.font, line.prices.isEmpty, Self.isUnfinished(dish.name) {
            dish.name += " " + line.text
            dish.description.append(line.detail)
        } else if let codes = DishMarks.codes(in: line.text), line.prices.isEmpty {
            dish.marks += codes
        } else {
            // An extra's price stays in the description, and is listed as not taken.
            dish.description += [line.wholeText] + line.prices.map(\.amount)
        }
        dish.marks += line.marks
        dishes.append(dish)
    }

    private var table: Table? {
        guard let start = dishes.first?.position else { return nil }
        let numbers = dishes.map { DishMarks.splittingOffNumber(from: $0.name) }
        // A few names start with a count, such as "6 Wings". A menu numbers most of its dishes, or
        // none.
        let areNumbered = numbers.count(where: { $0 != nil }) * 3 > dishes.count
        let rows = zip(dishes, numbers).map { dish, numbered in
            let hasMark = dish.name.words.first?.hasSuffix(".") == true
            return row(of: dish, numbered: areNumbered || hasMark ? numbered : nil)
        }
        let header = Table.Row(
            cells: Self.titles.map { Value(.text($0), at: start) }, position: start)
        var table = Table(header: header, rows: rows)
        table.fillsDown = false
        return table
    }

    private func row(of dish: Dish, numbered: (number: String, name: String)?) -> Table.Row {
        let (whole, codes) = DishMarks.splittingOffCodes(from: numbered?.name ?? dish.name)
        let (name, inlineDescription) = Self.splittingOffDescription(from: whole)
        let marks = dish.marks + codes
        let diets = marks.filter(DishMarks.isDiet).map { "(\($0))" }
        // A dish's only size is kept as a size if it is a measure. Otherwise it joins the
        // description.
        let size = dish.prices.count == 1 ? dish.prices[0].size : ""
        let isMeasure = size.contains(where: \.isNumber)
        let words = [inlineDescription] + dish.description + (isMeasure ? [] : [size]) + diets
        let texts: [String: String?] = [
            "category": dish.category, "number": numbered?.number, "name": name,
            "description": words.flatMap(\.words).joined(separator: " "),
            "size": isMeasure ? size : nil,
            "allergens": marks.filter { !DishMarks.isDiet($0) }.joined(separator: ", "),
        ]
        let blank = Value(.null, at: dish.position)
        var cells = Self.titles.map { texts[$0, default: nil].flatMap(blank.with) }
        cells[Self.titles.firstIndex(of: "price") ?? 0] = Self.price(of: dish)
        return Table.Row(cells: cells, position: dish.position)
    }

    /// Splits a line in one font, such as `Soup – with fresh bread`, into name and description.
    private static func splittingOffDescription(from text: String) -> (
        name: String, description: String
    ) {
        let cuts = [" – ", " — ", " - ", ": ", " | "].compactMap { text.firstRange(of: $0) }
        if let cut = cuts.min(by: { $0.lowerBound < $1.lowerBound }),
            String(text[cut.upperBound...]).words.count > 2
        {
            return (String(text[..<cut.lowerBound]), String(text[cut.upperBound...]))
        }
        // The name may be in capitals, as in `BROWNIE with ice cream`.
        let capitals = text.words.prefix { !$0.contains(where: \.isLowercase) }
        let rest = text.words.dropFirst(capitals.count)
        if capitals.joined().count(where: \.isUppercase) > 5, rest.count > 1,
            rest.first?.first?.isLowercase == true
        {
            return (
                PricedParts.stripped(capitals.joined(separator: " ")), rest.joined(separator: " ")
            )
        }
        guard let bracket = text.firstRange(of: " ("),
            String(text[bracket.upperBound...]).words.count > 2
        else { return (text, "") }
        return (String(text[..<bracket.lowerBound]), String(text[bracket.lowerBound...]))
    }

    private static func price(of dish: Dish) -> Value? {
        let values = dish.prices.map { Value(.text($0.amount), at: $0.position) }
        guard values.count > 1 else { return values.first }
        let names = dish.prices.map(\.size)
        let areNamed = Set(names).count == names.count
        let sizes = zip(names, values).enumerated().map { index, size in
            Value.Member(
                areNamed && !size.0.isEmpty ? size.0 : PriceCell.unnamedSize(index), size.1)
        }
        return Value(.object(sizes), at: values[0].position)
    }
}
