/// Gives out ids that differ in more than letter case.
struct FreeIDs {
    private var taken: Set<String>
    private var lastNumbers: [String: Int] = [:]

    init(besides ids: [String]) { taken = Set(ids.map { $0.lowercased() }) }

    /// The first of the wanted ids that is free, or else the last with a number.
    mutating func take(_ wanted: [String]) -> String {
        for id in wanted where taken.insert(id.lowercased()).inserted { return id }
        let stem = String((wanted.last ?? "").unicodeScalars.prefix(45))
        while true {
            let number = lastNumbers[stem, default: 1] + 1
            lastNumbers[stem] = number
            if taken.insert("\(stem)-\(number)".lowercased()).inserted {
                return "\(stem)-\(number)"
            }
        }
    }
}
