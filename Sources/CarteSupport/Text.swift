import Foundation

extension String {
    package init(_ bytes: ArraySlice<UInt8>) { self.init(decoding: bytes, as: UTF8.self) }

    package var isASCII: Bool { allBytes { $0 < 0x80 } }

    /// Whether every byte passes the test. This is several times as quick as `utf8.allSatisfy`.
    @inlinable package func allBytes(_ holds: (UInt8) -> Bool) -> Bool {
        var text = self
        return text.withUTF8 { $0.allSatisfy(holds) }
    }

    /// How keys and keywords are compared: without case, spaces, `_` or `-`.
    package var keyForm: String {
        guard !allBytes({ $0 &- UInt8(ascii: "a") < 26 }) else { return self }
        return String(
            decoding: lowercased().utf8.filter { !($0 == .space || $0 == "_" || $0 == "-") },
            as: UTF8.self)
    }

    /// `keyForm` without accents too, for words that people type in many ways.
    package var wordForm: String {
        isASCII
            ? keyForm
            : folding(options: [.diacriticInsensitive, .widthInsensitive], locale: nil).keyForm
    }

    /// The text with ASCII in place of the digits of other scripts and of full-width punctuation.
    package var withPlainDigits: String {
        guard !isASCII else { return self }
        var plain = UnicodeScalarView()
        for scalar in unicodeScalars where !scalar.properties.isBidiControl {
            if scalar.properties.numericType == .decimal, let value = scalar.properties.numericValue
            {
                plain.append(Unicode.Scalar(0x30 + UInt8(value)))
            } else if (0xFF01...0xFF5E).contains(scalar.value) {
                plain.append(Unicode.Scalar(UInt8(scalar.value - 0xFEE0)))
            } else {
                plain.append(
                    scalar == "٫"
                        ? "." : scalar == "٬" ? "'" : scalar.properties.isWhitespace ? " " : scalar)
            }
        }
        return String(plain)
    }

    /// The text without a terminal's colour codes. Other control characters become spaces, except
    /// line breaks and tabs.
    package var printable: String {
        func isControl(_ scalar: Unicode.Scalar) -> Bool {
            scalar.properties.generalCategory == .control && scalar != "\n" && scalar != "\t"
        }
        guard !allBytes({ $0 >= 0x20 && $0 != 0x7F && $0 != 0xC2 }),
            unicodeScalars.contains(where: isControl)
        else { return self }
        let plain = replacing(#/\x1B\[[0-9;]{0,20}m/#, with: "").replacing("\r\n", with: "\n")
        return String(UnicodeScalarView(plain.unicodeScalars.map { isControl($0) ? " " : $0 }))
    }

    /// The text without a final ".0", since a spreadsheet may write the number 101 as 101.0.
    package var withoutEmptyFraction: String {
        hasSuffix(".0") && dropLast(2).allSatisfy(\.isNumber) ? String(dropLast(2)) : self
    }

    /// A number that a spreadsheet has formatted, such as 1,001 or 1 001.00, as its digits.
    /// Other text stays as it is.
    package var withoutNumberFormat: String {
        guard utf8.first?.isDigit == true, !utf8.allSatisfy(\.isDigit) else { return self }
        // A regular expression would take a third of a millisecond for each dish.
        let separators = filter { !$0.isNumber }
        guard separators.allSatisfy(",.' ’".contains) else { return self }
        var groups = split(omittingEmptySubsequences: false) { !$0.isNumber }
        if separators.last == "." || separators.last == ",",
            groups.last == "0" || groups.last == "00"
        {
            groups.removeLast()
        }
        let isGrouped =
            groups[0].count <= 3 && !hasPrefix("0")
            && groups.dropFirst().allSatisfy { $0.count == 3 }
        return groups.count == 1 || isGrouped ? groups.joined() : self
    }

    /// The parts of a list typed on one line.
    package var commaSeparated: [String] {
        let isOnePart = allBytes { $0 < 0x80 && $0 != UInt8(ascii: ",") && $0 != UInt8(ascii: ";") }
        let parts = isOnePart ? [trimmed] : split { ",;、，،".contains($0) }.map(\.trimmed)
        return parts.filter { !$0.isEmpty }
    }

    package var words: [String] {
        unicodeScalars.split(whereSeparator: \.properties.isWhitespace).map(String.init)
    }
}

extension StringProtocol {
    package var trimmed: String {
        let text = String(self)
        if let first = text.utf8.first, let last = text.utf8.last, (0x21..<0x80).contains(first),
            (0x21..<0x80).contains(last)
        {
            return text
        }
        var scalars = text.unicodeScalars[...]
        while scalars.first?.properties.isWhitespace == true { scalars.removeFirst() }
        while scalars.last?.properties.isWhitespace == true { scalars.removeLast() }
        return String(scalars)
    }
}
