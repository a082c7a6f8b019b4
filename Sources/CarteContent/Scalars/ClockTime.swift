import CarteSite

/// Reads times of day: `18:30`, `18.30`, `18h30`, `6:30 pm`, `6pm`, `18:30:15`.
enum ClockTime {
    /// The time as minutes after midnight, up to and including 24:00. Nil if the text is no time.
    static func minutes(_ text: String) -> Int? {
        var bytes = text.lowercased().utf8.filter { $0 != .space }[...]
        var isAfternoon: Bool?
        for (ending, afternoon) in [
            ("am", false), ("a.m.", false), ("pm", true), ("p.m.", true), ("uhr", nil),
        ] {
            guard bytes.reversed().starts(with: ending.utf8.reversed()) else { continue }
            bytes.removeLast(ending.utf8.count)
            isAfternoon = afternoon
        }
        for (start, afternoon) in [("上午", false), ("午前", false), ("下午", true), ("午後", true)] {
            guard bytes.starts(with: start.utf8) else { continue }
            bytes.removeFirst(start.utf8.count)
            isAfternoon = afternoon
        }
        if bytes.last == UInt8(ascii: "h") { bytes.removeLast() }

        let parts = bytes.split(omittingEmptySubsequences: false) {
            $0 == ":" || $0 == "." || $0 == "h"
        }
        guard parts.count <= 4, parts.allSatisfy({ !$0.isEmpty && $0.allSatisfy(\.isDigit) }),
            parts[0].count <= 2,
            parts.dropFirst().prefix(2).allSatisfy({ $0.count == 2 && $0.first ?? 0 < 0x36 }),
            var hour = Int(String(parts[0])),
            let minute = parts.count > 1 ? Int(String(parts[1])) : 0
        else { return nil }
        if let isAfternoon {
            guard hour <= 12 else { return nil }
            hour = hour % 12 + (isAfternoon ? 12 : 0)
        }
        return hour * 60 + minute <= Hours.minutesPerDay ? hour * 60 + minute : nil
    }
}
