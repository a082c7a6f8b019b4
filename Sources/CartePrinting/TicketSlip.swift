import CarteSite

extension Slip {
    /// - Parameter problems: What is wrong with the order. This is printed first, so that nobody
    ///   starts cooking before seeing it.
    package mutating func add(_ ticket: Ticket, problems: [String]) {
        centre(ticket.title, isBold: true)
        for problem in problems { add(labelled: "! " + problem, isBold: true) }
        add(labelled: ticket.handover, isBold: true)
        for answer in ticket.answers { add(labelled: answer) }
        rule()
        for line in ticket.lines {
            add(labelled: line.name.withPlainTimesSign, isBold: true)
            for text in [line.details, line.allergens, line.note, line.problem] {
                add(labelled: text, indent: 2)
            }
        }
    }
}
