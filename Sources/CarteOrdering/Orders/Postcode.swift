/// A customer's postcode. The position of its spaces makes no difference.
/// `Scripts/core/rules/postcodes.js` is the JavaScript port of this.
package struct Postcode {
    /// The length of the district in each shape of code that has one, where A is a letter and 9 a
    /// digit.
    private static let districtLengths = [
        // United Kingdom
        "A99AA": 2, "A999AA": 3, "A9A9AA": 3, "AA99AA": 3, "AA999AA": 4, "AA9A9AA": 4,
        // Canada, the Netherlands, and ZIP+4
        "A9A9A9": 3, "9999AA": 4, "999999999": 5,
    ]
    private static let districtShapes = ["A", "AA", "A9", "AA9", "A99", "AA99", "A9A", "AA9A"]

    private let code: String
    /// The first part of the code, such as `LS1`. For a code without districts, the whole code.
    private let district: String

    package init(_ text: String) {
        code = Self.spaced(text).filter { $0 != " " }
        let shape = Self.shape(of: code)
        let isEircode = shape.count == 7 && shape.hasPrefix("A9") && shape.allSatisfy("A9".contains)
        district = String(code.prefix(Self.districtLengths[shape] ?? (isEircode ? 3 : code.count)))
    }

    /// Whether this postcode matches one entry of the owner's list. An entry is a whole code, a
    /// district, a range such as `10115...10119`, or a prefix that ends in `*`.
    package func matches(_ listed: String) -> Bool {
        let written = Self.spaced(listed)
        let start = written.filter { $0 != " " }
        guard !code.isEmpty else { return false }
        let ends = listed.replacing("…", with: "...").split(
            separator: "...", omittingEmptySubsequences: false
        )
        .map { Self.spaced(String($0)).filter { $0 != " " } }
        if ends.count == 2, ends[0].count == ends[1].count, ends.allSatisfy(Self.isNumber) {
            let head = String(code.prefix(ends[0].count))
            let isWhole = head == code || head == district || isInArea(head)
            return Self.isNumber(head) && head.count == ends[0].count && isWhole && ends[0] <= head
                && head <= ends[1]
        }
        guard listed.narrowed.oneLine.hasSuffix("*") else {
            return start == code || start == district || isInArea(start)
        }

        // "LS1 *" is one district, and so doesn't reach LS17.
        let hasDistricts = district != code || Self.shape(of: code).hasPrefix("A")
        let beforeStar = Self.spaced(String(listed.narrowed.oneLine.dropLast()))
        if beforeStar.contains(" "), hasDistricts {
            return (district + " " + code.dropFirst(district.count)).hasPrefix(beforeStar)
        }
        // "LS17*" doesn't reach LS1 7AB.
        return (Self.districtShapes.contains(Self.shape(of: start)) ? district : code)
            .hasPrefix(start)
    }

    /// Whether `start` is this code's area: the part before the dash in 100-0001 (Japan), 1100-148
    /// (Portugal) or 01310-100 (Brazil).
    private func isInArea(_ start: String) -> Bool {
        Self.isNumber(code) && code.hasPrefix(start)
            && [[3, 7], [4, 7], [5, 8]].contains([start.count, code.count])
    }

    private static func isNumber(_ text: String) -> Bool {
        !text.isEmpty && text.allSatisfy { $0.isASCII && $0.isNumber }
    }

    /// The text in capitals, with each run of other characters than letters and digits turned into
    /// one space. A run at the start is dropped.
    private static func spaced(_ text: String) -> String {
        var result = ""
        for scalar in text.narrowed.unicodeScalars {
            if scalar.isLetterOrNumber {
                result += scalar.isASCII ? scalar.properties.uppercaseMapping : String(scalar)
            } else if !result.isEmpty, !result.hasSuffix(" ") {
                result += " "
            }
        }
        return result
    }

    private static func shape(of code: String) -> String {
        String(code.map { !$0.isASCII ? $0 : $0.isLetter ? "A" : "9" })
    }
}
