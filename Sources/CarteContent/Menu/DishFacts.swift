import CarteSite

extension Reader {
    /// Reads the spice level, badges, calories and additives that a dish's card shows.
    func readFacts(_ fields: Fields<ItemKey>, into item: inout Item) {
        item.spice = integer(fields[.spice].map(Self.countingChillies), in: 0...3) ?? 0
        item.badges = list(fields[.badges], atMost: 10, of: "badges").compactMap(text)
        if fields[.calories]?.members == nil {
            item.calories = calories(fields[.calories])
        } else {
            for (size, figure) in bySize(fields[.calories], among: item.groups) {
                item.caloriesBySize[size.id] = calories(figure)
            }
        }
        item.additives = additives(fields[.additives])
    }

    /// Reads a station's name in lower case, so that a dish's `Bar` matches a printer's `bar`.
    func station(_ value: Value?) -> String? {
        guard let value else { return nil }
        return diagnostics.leniently { text(value)?.oneLine.lowercased() }
    }

    private func calories(_ value: Value?) -> Int? {
        integer(value.map(Self.withoutKilocalories), in: 0...99_999)
    }

    private static func countingChillies(_ value: Value) -> Value {
        guard let count = SpiceWords.chillies(in: value.scalar?.trimmed ?? "") else { return value }
        return Value(.number(String(count)), at: value.position)
    }

    private static func withoutKilocalories(_ value: Value) -> Value {
        guard let text = value.scalar?.trimmed, text.lowercased().hasSuffix("kcal") else {
            return value
        }
        return Value(.text(text.dropLast("kcal".count).trimmed), at: value.position)
    }
}
