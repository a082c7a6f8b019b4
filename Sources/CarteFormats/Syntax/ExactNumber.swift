/// A decimal number read without floating point.
package struct ExactNumber {
    package enum Failure: Error { case tooFine, tooLarge }

    private var digits: Int128 = 0
    private var exponent = 0
    private var isNegative = false

    /// Reads the notation of JSON, with an optional `+` or leading zeros.
    package init?(_ text: String) {
        var bytes = text.utf8[...]
        if let sign = bytes.first, sign == "-" || sign == "+" {
            isNegative = bytes.removeFirst() == "-"
        }
        var hasDigit = false
        var hasPoint = false
        var lostDigit = false
        while let byte = bytes.first, byte.isDigit || (byte == "." && !hasPoint) {
            bytes.removeFirst()
            if byte == "." {
                hasPoint = true
                continue
            }
            hasDigit = true
            if hasPoint { exponent -= 1 }
            if digits < 1_000_000_000_000_000_000_000_000 {
                digits = digits &* 10 &+ Int128(byte - 0x30)
            } else {
                exponent += 1
                lostDigit = lostDigit || byte != 0x30
            }
        }
        // Keeps a number with more digits than fit from passing as exact.
        if lostDigit {
            digits = digits * 10 + 1
            exponent -= 1
        }
        guard hasDigit else { return nil }
        guard let marker = bytes.first else { return }
        guard marker | 0x20 == "e", let power = Int16(Substring(bytes.dropFirst())) else {
            return nil
        }
        exponent += Int(power)
    }

    /// The number in units of 10⁻ᵖˡᵃᶜᵉˢ.
    package func scaled(places: Int, limit: Int) throws(Failure) -> Int {
        var value = digits
        var shift = exponent + places
        while shift < 0, value != 0 {
            guard value.isMultiple(of: 10) else { throw .tooFine }
            value /= 10
            shift += 1
        }
        while shift > 0, value != 0, value <= limit {
            value *= 10
            shift -= 1
        }
        guard value <= limit else { throw .tooLarge }
        return isNegative ? -Int(value) : Int(value)
    }
}

extension String {
    /// This number with a zero added if it has three decimals, since `1.250` could be read as 1250.
    package var withUnambiguousDecimals: String {
        utf8.dropLast(3).last == UInt8(ascii: ".") ? self + "0" : self
    }
}
