import CarteContent
import CarteSite

/// Reads a till's quantities. Goods that are sold by weight have decimals.
struct Quantities {
    /// Whether the column shows that `1.250` is one and a quarter, not over a thousand.
    private let hasDecimals: Bool

    init(_ column: [String], export: Export?) {
        let fractions = column.map { $0.drop { !".,".contains($0) }.dropFirst() }
        let proves = zip(column, fractions).contains { text, fraction in
            !fraction.isEmpty && (fraction.count != 3 || text.trimmingPrefix("-").hasPrefix("0"))
        }
        let isPadded = column.count > 1 && fractions.allSatisfy { $0.count == 3 }
        hasDecimals = proves || isPadded || export == .loyverse
    }

    /// - Returns: A whole count, or the sign of a weight and that weight in thousandths.
    func read(_ text: String) throws(Fault) -> (count: Int, weight: Int?) {
        let number = text.replacing(",", with: ".")
        let mayBeGrouped = number.dropLast(3).hasSuffix(".") && !hasDecimals
        let limit = Limits.recordedQuantity
        guard let thousandths = try? ExactNumber(number)?.scaled(places: 3, limit: limit * 1000),
            thousandths != 0, !mayBeGrouped
        else {
            throw Fault(
                "\(text.quoted) is not a whole quantity from 1 to \(limit), "
                    + "and is not clearly a weight")
        }
        guard thousandths.isMultiple(of: 1000) else {
            return (thousandths.signum(), abs(thousandths))
        }
        return (thousandths / 1000, nil)
    }
}
