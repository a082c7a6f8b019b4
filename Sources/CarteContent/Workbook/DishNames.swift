import CarteSite

/// Finds the categories and dishes that a cell names, as in `2 x Pizza + Cola, Lemonade`.
struct DishNames {
    struct Target: Equatable {
        let id: String
        let name: String
        let isCategory: Bool
        /// The name of a dish's category.
        var category = ""
    }

    /// One set of dishes in a deal, or the dishes that a reduction applies to.
    struct DishSet: Equatable {
        /// The name before a colon, such as `Main` in `Main: Burger, Wrap`.
        var label: String?
        var count: Int?
        var targets: [Target] = []
    }

    private static let separators = [
        "+", "＋", ",", ";", "、", "，", "\n", " or ", " oder ", " ou ", " o ",
    ]
    private static let mostPartsInAName = 8

    private let all: [Target]
    private var byName: [String: [Target]] = [:]
    private var byID: [String: [Target]] = [:]
    private var itemsByCategory: [String: [String]] = [:]
    /// The new names of dishes that a pull has seen renamed, by their old ids.
    private let renamed: [String: String]

    init(_ menu: WrittenMenu, renamed: [String: String] = [:]) {
        self.renamed = renamed
        var all = menu.hiddenTargets
        for category in menu.categories {
            itemsByCategory[category.id] = category.items.map(\.id)
            all.append(Target(id: category.id, name: category.name, isCategory: true))
            for item in category.items {
                let target = Target(
                    id: item.id, name: item.name, isCategory: false, category: category.name)
                all.append(target)
                for alias in item.aliases { byID[alias] = [target] }
            }
        }
        self.all = all
        for target in all {
            byName[Self.form(target.name), default: []].append(target)
            byID[target.id, default: []].append(target)
        }
    }

    func target(id: String, isCategory: Bool) -> Target? {
        (byID[id] ?? byID[Identifier.make(id)])?.first { $0.isCategory == isCategory }
    }

    func itemIDs(of targets: [Target]) -> Set<String> {
        Set(targets.flatMap { $0.isCategory ? itemsByCategory[$0.id] ?? [] : [$0.id] })
    }

    /// Parses a cell into sets. A comma means "or" and `+` starts another set, unless they are part
    /// of a name in the menu.
    func sets(in text: String) throws(Fault) -> [DishSet] {
        let cuts = Self.separators.flatMap(text.ranges).sorted { $0.lowerBound < $1.lowerBound }
            .reduce(into: [Range<String.Index>]()) { cuts, cut in
                if cuts.last?.overlaps(cut) != true { cuts.append(cut) }
            }
        let starts = [text.startIndex] + cuts.map(\.upperBound)
        let ends = cuts.map(\.lowerBound) + [text.endIndex]
        var sets = [DishSet()]
        var first = 0
        while first < starts.count {
            // A name may itself hold a comma or a plus, so the longest run of parts is tried first.
            var last = min(first + Self.mostPartsInAName, starts.count) - 1
            var found: DishSet?
            while true {
                found = try set(
                    in: text[starts[first]..<ends[last]].trimmed,
                    mayStartSet: sets[sets.count - 1].targets.isEmpty)
                if found != nil || last == first { break }
                last -= 1
            }
            let part = text[starts[first]..<ends[first]].trimmed
            guard found != nil || part.isEmpty else { throw unknown(part) }
            if let found {
                let index = sets.count - 1
                if sets[index].targets.isEmpty {
                    sets[index] = found
                } else {
                    sets[index].targets += found.targets
                }
            }
            if last < cuts.count, "+＋".contains(text[cuts[last]]) { sets.append(DishSet()) }
            first = last + 1
        }
        guard sets.allSatisfy({ !$0.targets.isEmpty }) else {
            throw Fault("a name is missing in \(text.quoted). Write it like Soup + Drinks")
        }
        return sets
    }

    /// Parses one name. At the start of a set, it may have a label and a count.
    private func set(in text: String, mayStartSet: Bool) throws(Fault) -> DishSet? {
        if let targets = try targets(named: text) { return DishSet(targets: targets) }
        if let (count, name) = Self.countAndName(in: text), let targets = try targets(named: name) {
            guard mayStartSet else {
                throw Fault(
                    "the count in \(text.quoted) follows a comma, which means 'or'. Put a + before it, or make two offers"
                )
            }
            return DishSet(count: count, targets: targets)
        }
        guard mayStartSet, let colon = text.firstIndex(where: ":：".contains),
            !text[..<colon].contains(where: "+,".contains),
            var labelled = try set(in: text[colon...].dropFirst().trimmed, mayStartSet: true),
            labelled.label == nil
        else { return nil }
        labelled.label = text[..<colon].trimmed
        return labelled
    }

    private static func countAndName(in text: String) -> (count: Int, name: String)? {
        let plain = text.withPlainDigits
        // Matching a pattern is slow, and most parts have no count.
        guard
            plain.first?.isNumber == true || plain.contains(" x")
                || plain.contains(where: "X×".contains)
        else { return nil }
        if let match = plain.wholeMatch(of: #/(\d{1,4})(?: *[×*]| *[xX] | +|[xX])(.+)/#) {
            return Int(match.1).map { ($0, match.2.trimmed) }
        }
        guard let match = plain.wholeMatch(of: #/(.+)(?: [xX]|×) *(\d{1,4})/#) else { return nil }
        return Int(match.2).map { ($0, match.1.trimmed) }
    }

    /// The dish or categories that a name means, or nil if there are none. A remark in brackets
    /// picks between two of the same name, as in `Soup (Lunch)`.
    private func targets(named name: String) throws(Fault) -> [Target]? {
        let form = Self.form(name)
        var found = byName[form] ?? byID[name] ?? byID[form.replacing(" ", with: "-")] ?? []
        if found.isEmpty, case (let stem, let remark?) = HoursParser.splitOffReason(name) {
            found = (byName[Self.form(stem)] ?? []).filter { target in
                Self.remarks(for: target).map(Self.form).contains(Self.form(remark))
            }
        }
        if found.isEmpty, Self.wordsForAll.contains(form) { return all.filter(\.isCategory) }
        let exact = found.filter { $0.name == name }
        if !exact.isEmpty { found = exact }
        guard Set(found.map { itemIDs(of: [$0]) }).count > 1 else {
            return found.first.map { [$0] }
        }
        let ways = found.prefix(4).map { "\($0.name) (\(Self.remarks(for: $0)[0]))".quoted }
        throw Fault(
            "\(name.quoted) could mean several things. Write \(ways.joined(separator: " or "))")
    }

    static func remarks(for target: Target) -> [String] {
        target.isCategory
            ? ["category"] : [target.category == target.name ? "dish" : target.category, "dish"]
    }

    private func unknown(_ part: String) -> Fault {
        let afterLabel = part.split(separator: ":").last?.trimmed ?? part
        let name = Self.countAndName(in: afterLabel)?.name ?? afterLabel
        let joined = [" and ", " & ", " und ", " et ", " y "].reduce(name) {
            $0.replacing($1, with: " + ")
        }
        if joined != name, (try? sets(in: joined)) != nil {
            return Fault(
                "the menu has no dish or category \(name.quoted). For a deal of these together, write \(joined.quoted)"
            )
        }
        let names = all.map(\.name)
        let meant =
            renamed[Identifier.make(name)] ?? name.nearest(in: names)
            ?? names.first { $0.sharesWords(with: name) }
        return Fault(
            "the menu has no dish or category \(name.quoted). "
                + (meant.map { "Did you mean \($0.quoted)?" } ?? name.suggestion(from: names)))
    }

    /// Normalises a name for comparing. Punctuation stays, so that `Fish, Chips` is not
    /// `Fish & Chips`.
    private static func form(_ name: String) -> String {
        (name.isASCII ? name : name.replacing("’", with: "'")).words.map(\.wordForm).joined(
            separator: " ")
    }

    /// Words that mean the whole menu. Those that are not English are model-translated.
    private static let wordsForAll = Set("all everything alle alles todo tout すべて 全部".words)
}

extension String {
    /// Whether all the words of one name are in the other, as with `Soup` and `Tomato soup`.
    package func sharesWords(with other: String) -> Bool {
        let (own, others) = (
            Set(words.map(ColumnNames.form)), Set(other.words.map(ColumnNames.form))
        )
        return own.isSubset(of: others) || others.isSubset(of: own)
    }
}
