import CarteContent
import CarteFiles
import CartePrinting
import CarteSite
import Foundation

extension Command {
    private enum Paper: String, CaseIterable { case ticket, receipt, both }

    static let order = Command(
        name: "order", summary: "Price an order link, and say what is wrong with it",
        operand: "LINK",
        options: [.content, .base] + PrintOptions.all + [
            .paper, .record, .payment, .refuseProblems,
        ]
    ) { arguments, context in
        let options = try PrintOptions(arguments)
        let paper = try arguments.keyword(.paper) ?? Paper.both
        let request = try request(in: arguments.operand)
        // The lock keeps two runs at once from both finding the order unrecorded.
        try context.changingContent(arguments) {
            let shop = try context.read(arguments) { $0.shopForOrders() }
            let rules = shop.orderRules
            let bill = bill(request, rules)
            var problems = bill.problems(under: rules, at: Instant(Date.now.timeIntervalSince1970))
                .map(shop.describe)
            if shop.purchases.contains(where: {
                $0.slug == request.slug && $0.change > request.change
            }) {
                problems.insert(shop.say(Phrase("A later change replaces this order.")), at: 0)
            }

            try context.console.write(
                printout(of: bill, problems: problems, shop: shop, paper: paper, options: options))
            for problem in problems {
                context.console.complain("carte: warning: \(problem.withoutControls)\n")
            }
            if arguments.isGiven(.refuseProblems), !problems.isEmpty {
                let outcome = arguments.isGiven(.record) ? ", so it isn't recorded" : ""
                throw Refusal("the order has \(counted(problems.count, "problem"))" + outcome)
            }
            guard arguments.isGiven(.record) else { return }
            let outcome = try Recording(bill: bill, shop: shop, payment: arguments[.payment])
                .write(in: arguments.content)
            // Standard output may be a program's or a printer's.
            context.console.complain(outcome.withoutControls + "\n")
        }
    }

    private static func request(in link: String) throws(Refusal) -> OrderRequest {
        do {
            return try OrderLink.request(in: link, fields: CustomerField.all.map(\.id))
        } catch {
            switch error {
            case .missing:
                throw Refusal(
                    "this link holds no order. Give all of it, with what follows the #, in quotes")
            case .newer:
                throw Refusal("this link comes from a newer version of Carte. Upgrade carte")
            case .damaged:
                throw Refusal(
                    "this order link is incomplete or damaged. Ask for the whole link again")
            }
        }
    }

    private static func printout(
        of bill: Bill, problems: [String], shop: Shop, paper: Paper, options: PrintOptions
    )
        -> [UInt8]
    {
        guard options.format != .json else {
            let quoted = JSON.text(shop.currency.decimalString(bill.request.quoted))
            let members =
                shop.purchase(of: bill).figures + [
                    ("quoted", quoted), ("problems", .texts(problems)),
                ]
            return JSON.object(members).bytes + "\n".utf8
        }
        var slips: [Slip] = []
        if paper != .receipt {
            slips.append(options.slip { $0.add(Ticket(bill, shop: shop), problems: problems) })
        }
        if paper != .ticket {
            slips.append(options.slip { $0.add(shop.receipt(of: bill), of: shop) })
        }
        return options.bytes(of: slips)
    }
}

extension Command.Option {
    fileprivate static let paper = Self(
        name: "print", value: "ticket|receipt|both", help: "What to print (default: both)")
    fileprivate static let record = Self(name: "record", help: "Add the sale to purchases/")
    fileprivate static let payment = Self(
        name: "payment", value: "NAME", help: "How a recorded sale was paid, such as cash or card")
    fileprivate static let refuseProblems = Self(
        name: "strict", help: "Fail if the order has any problem")
}
