/// The JSON in an order link, which has lists in place of objects to keep the link short:
/// `[[reference, slug, change, placed, mode], [wait, table, tip, quoted], [answer, …], line, …]`.
/// In format 2, an offer's code, a mark for paying ahead and the way to pay may follow `quoted`.
struct LinkData: Decodable {
    /// The whole numbers that JavaScript can hold.
    private static let safeNumbers = 0..<(1 << 53)

    private let reference: String
    private let slug: String
    private let change: Int
    private let placed: WallTime
    private let mode: Int
    /// When the order is wanted, in minutes after `placed`. Nil when it names no time.
    private let wait: Int?
    private let table: String
    private let tip: Int
    private let quoted: Int
    private let code: String
    private let paysAhead: Bool
    private let payWay: String
    private let answers: [String]
    private var lines: [OrderRequest.Line] = []

    /// The order that the link describes. Nil when a value is one that no order can have.
    func request(fields: [String]) -> OrderRequest? {
        guard Self.isCode(reference), Self.isCode(slug),
            [change, quoted, placed].allSatisfy(Self.safeNumbers.contains),
            Self.safeNumbers.contains(Int(clamping: (wait ?? 0).magnitude)),
            (0...Percent.whole).contains(tip),
            OrderMode.allCases.indices.contains(mode),
            (1...Limits.orderLines).contains(lines.count),
            lines.allSatisfy({ (1...Limits.recordedQuantity).contains($0.quantity) }),
            let placedTime = Self.time(placed),
            let due = Self.time(placed + (wait ?? 0))
        else { return nil }

        var request = OrderRequest(
            reference: reference, slug: slug, placed: placedTime, mode: OrderMode.allCases[mode])
        request.change = change
        request.time = wait == nil ? nil : due
        request.table = table
        request.code = code
        request.paysAhead = paysAhead
        request.payWay = payWay
        request.lines = lines
        request.tipRate = Percent(millionths: tip)
        request.quoted = Money(quoted)
        // A link from before a field was added lacks its answer.
        for (index, id) in fields.enumerated() {
            request.customer[id] = answers.dropFirst(index).first ?? ""
        }
        return request
    }

    private static func isCode(_ text: String) -> Bool {
        (1...40).contains(text.utf8.count)
            && text.unicodeScalars.allSatisfy {
                $0.isASCII && ($0.isLetterOrNumber || $0 == "-" || $0 == "_")
            }
    }

    private static func time(_ wall: WallTime) -> LocalTime? {
        LocalTime(wall: wall).flatMap { (2000...2999).contains($0.day.year) ? $0 : nil }
    }

    init(from decoder: any Decoder) throws {
        var parts = try decoder.unkeyedContainer()
        var identity = try parts.nestedUnkeyedContainer()
        reference = try identity.decode(String.self)
        slug = try identity.decode(String.self)
        change = try identity.decode(Int.self)
        placed = try identity.decode(Int.self)
        mode = try identity.decode(Int.self)

        var terms = try parts.nestedUnkeyedContainer()
        wait = try terms.decode(Int?.self)
        table = try terms.decode(String.self)
        tip = try terms.decode(Int.self)
        quoted = try terms.decode(Int.self)
        code = terms.isAtEnd ? "" : try terms.decode(String.self)
        paysAhead = (try? terms.decode(Int.self)) == 1
        payWay = (paysAhead ? try? terms.decode(String.self) : nil) ?? ""

        answers = try parts.decode([String].self)
        while !parts.isAtEnd {
            var values = try parts.nestedUnkeyedContainer()
            var line = try OrderRequest.Line(
                item: values.decode(String.self), quantity: values.decode(Int.self),
                note: values.decode(String.self))
            while !values.isAtEnd {
                if let list = try? values.decode([String].self), let group = list.first {
                    line.choices[group] = Array(list.dropFirst())
                    continue
                }
                let words = try values.decode(String.self).unicodeScalars
                    .split(separator: " ", omittingEmptySubsequences: false).map(String.init)
                line.choices[words[0]] = Array(words.dropFirst())
            }
            lines.append(line)
        }
    }
}
