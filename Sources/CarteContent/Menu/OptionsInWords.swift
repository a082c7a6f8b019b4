/// Reads a cell such as `Toppings, Crust` or `Side: Rice / Chips / Noodles +0.50`.
enum OptionsInWords {
    /// Returns the names of shared groups and the groups written out in the text, as the same
    /// values that a JSON menu would give.
    /// - Parameter isGroup: Whether a shared group has this name, which may hold a comma or a colon.
    static func entries(in text: String, at position: Position, isGroup: (String) -> Bool)
        throws(Fault) -> [Value]
    {
        func name(_ text: String) -> Value { Value(.text(text), at: position) }
        func mayHaveParts(_ text: String) -> Bool { text.contains(where: ",;:、，：\n".contains) }

        guard mayHaveParts(text), !isGroup(text.trimmed) else {
            return text.trimmed.isEmpty ? [] : [name(text.trimmed)]
        }
        var entries: [Value] = []
        for line in text.split(whereSeparator: ";\n".contains).map(\.trimmed) {
            guard let colon = line.firstIndex(where: ":：".contains), !isGroup(line) else {
                let isOneName = isGroup(line) && !line.commaSeparated.allSatisfy(isGroup)
                entries += (isOneName ? [line] : line.commaSeparated).map(name)
                continue
            }
            let names = String(line[..<colon]).commaSeparated
            entries += names.dropLast().map(name)
            entries.append(
                try group(
                    named: names.last ?? "", choices: line[colon...].dropFirst(), at: position))
        }
        return entries
    }

    private static func group(named title: String, choices list: Substring, at position: Position)
        throws(Fault) -> Value
    {
        let written = parts(of: list)
        guard !title.isEmpty, !written.isEmpty, !list.contains(": ") else {
            throw Fault(
                "these options can't be read. Write a group like 'Side: Rice / Chips / Noodles +0.50', "
                    + "and put a semicolon between two groups")
        }
        let (name, remark) = HoursParser.splitOffReason(title)
        let isOptional = remark.map { optionalWords.contains($0.wordForm) } ?? false
        var choices: [Value] = []
        for text in written { choices.append(try choice(text, at: position)) }
        return Value(
            [
                "name": Value(.text(isOptional ? name : title), at: position),
                "min": Value(.number(isOptional ? "0" : "1"), at: position),
                "choices": Value(.list(choices), at: position),
            ], at: position)
    }

    /// Splits a list of choices at its slashes, or at its commas if it has no slashes. A mark
    /// between two digits, as in `1/2` or `0,50`, is not a separator.
    private static func parts(of list: Substring) -> [String] {
        let characters = Array(list)
        func cuts(at marks: String) -> [Int] {
            characters.indices.filter { index in
                let isInNumber =
                    index > 0 && index + 1 < characters.count && characters[index - 1].isNumber
                    && characters[index + 1].isNumber
                return marks.contains(characters[index]) && !isInNumber
            }
        }
        let slashes = cuts(at: "/／")
        let ends = (slashes.isEmpty ? cuts(at: ",、，") : slashes) + [characters.count]
        return zip([-1] + ends, ends).map { String(characters[($0 + 1)..<$1]).trimmed }
            .filter { !$0.isEmpty }
    }

    private static func choice(_ text: String, at position: Position) throws(Fault) -> Value {
        let bare = text.hasSuffix(")") ? text.dropLast() : text[...]
        let sign = bare.indices.last { index in
            "+＋".contains(bare[index])
                || ("-−".contains(bare[index]) && bare[..<index].last.map(" (".contains) == true
                    && bare[index...].dropFirst().first != " ")
        }
        if let sign, case let amount = bare[sign...].dropFirst().trimmed,
            amount.first?.isLetter == false || PriceParser.isPrice(amount),
            amount.contains(where: \.isNumber)
        {
            let name = bare[..<sign].trimmed
            let price = "+＋".contains(bare[sign]) ? amount : "-" + amount
            return Value(
                [
                    "name": Value(
                        .text(name.hasSuffix("(") ? name.dropLast().trimmed : name), at: position),
                    "price": Value(.text(price), at: position),
                ], at: position)
        }
        if let last = text.words.dropFirst().last(where: { !CurrencySigns.isKnown($0) }),
            PriceParser.isClearlyPrice(last)
        {
            throw Fault(
                "\(text.quoted) seems to end in a price. Put a plus before what it adds, like 'Noodles +0.50'"
            )
        }
        return Value(.text(text), at: position)
    }

    /// The words that mark a group as optional. Those other than English are model-translated.
    private static let optionalWords = Set("optional opcional facultatif 任意 可选 可選".words)
}
