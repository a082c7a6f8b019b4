import CarteSite
import Foundation
import Testing

@testable import CarteContent
@testable import CarteFiles
@testable import CarteFormats

struct ScalarTests {
    private func price(_ text: String, _ code: String, _ point: Unicode.Scalar) throws -> Int {
        try PriceParser(currency: Currency(code: code), decimalSeparator: UInt8(ascii: point))
            .money(text: text)
            .minorUnits
    }

    @Test(
        arguments: [
            ("7.99", "USD", ".", 799), ("$7.99", "USD", ".", 799), ("US$ 7", "USD", ".", 700),
            ("7,99 €", "EUR", ",", 799),
            ("€24,99", "EUR", ".", 2499), ("14 zł", "PLN", ",", 1400),
            ("₡4.800", "CRC", ",", 480_000),
            ("1,200", "USD", ".", 120_000), ("4.800", "USD", ".", 480), ("1.200", "JPY", ".", 1200),
            ("7,-", "EUR", ",", 700),
            ("1.234,50", "EUR", ".", 123_450), ("1 234,50 EUR", "EUR", ",", 123_450),
            ("CHF 1’234.50", "CHF", ".", 123_450),
            ("Rs.1,23,456", "INR", ".", 12_345_600), ("３５元", "TWD", ".", 35),
            ("-$1.50", "USD", ".", -150),
            (".50", "USD", ".", 50), ("£.99", "GBP", ".", 99), ("5.50E+00", "USD", ".", 550),
        ] as [(String, String, Unicode.Scalar, Int)])
    func pricesAreReadExactly(text: String, code: String, point: Unicode.Scalar, expected: Int)
        throws
    {
        #expect(try price(text, code, point) == expected)
    }

    @Test(arguments: [
        ("7.999", "too many decimals"), ("0,505", "too many decimals"),
        ("7 €", "not in the shop's currency"),
        ("CA$7", "not in the shop's currency"),
        ("7.9x", "not a price"), ("1,2,3", "not a price"), ("7 99", "not a price"),
        ("", "not a price"),
        ("1e3", "not a price"),
        ("99999999999999999999999999999999999999999", "too large"),
        ("7.9900000000000000000000000000000001", "too many decimals"),
    ])
    func badPricesAreRefused(text: String, reason: String) {
        #expect(
            #expect(throws: Fault.self) { try price(text, "USD", ".") }?.message.contains(reason)
                == true)
    }

    @Test func sizesComeFromAHeading() throws {
        let sizes = try PriceParser.sizes(in: "0,3 l 3,20 € / Extra large $ 10")
        #expect(
            sizes?.map(\.name) == ["0,3 l", "Extra large"]
                && sizes?.map(\.price) == ["3,20 €", "$ 10"])
        #expect(throws: Fault.self) { try PriceParser.sizes(in: "Box 6 120 / Box 12 220") }
    }

    @Test(arguments: [
        ("2026-03-14T12:30", "2026-03-14T12:30"), ("2026/3/14", "2026-03-14"),
        ("14.03.2026 9.05", "2026-03-14T09:05"),
        ("3/14/26 1:05:09 PM", "2026-03-14T13:05"),
        ("Saturday, March 14th, 2026 at 12:00 am", "2026-03-14T00:00"),
        ("14. März 2026", "2026-03-14"), ("2026年3月14日 下午3:05", "2026-03-14T15:05"),
        ("20260314", "2026-03-14"),
        ("2026-07-14T23:30:00.000Z", "2026-07-15T01:30"),
        ("2026-01-14T12:30-05:00", "2026-01-14T18:30"),
    ])
    func datesAreReadInTheirUsualSpellings(text: String, expected: String) throws {
        #expect(
            try DateParser(timeZone: TimeZone(identifier: "Europe/Berlin")).time(text).iso
                == expected)
    }

    @Test func aTimeBefore1970KeepsItsDay() throws {
        let parser = DateParser(timeZone: TimeZone(identifier: "America/New_York"))
        #expect(try parser.time("1970-01-01T00:30:00Z").iso == "1969-12-31T19:30")
    }

    @Test(arguments: ["2026-02-30", "2026-03-14T24:30", "yesterday", "14.03", "13/13/2026"])
    func badDatesAreRefused(text: String) {
        #expect(throws: Fault.self) { try DateParser().time(text) }
    }

    @Test func hoursRunPastMidnight() throws {
        #expect(try HoursParser.spans("18:00–02:00, 9am - 1:30pm") == [540..<810, 1080..<1560])
        #expect(
            try HoursParser.spans("00:00-24:00") == [0..<1440]
                && HoursParser.spans("Closed").isEmpty)
        for text in [
            "9-5", "11-10", "9:00-5:00", "5-10pm", "10:00-12:00, 11:00-13:00", "10:00",
            "25:00-26:00",
        ] {
            #expect(throws: Fault.self) { try HoursParser.spans(text) }
        }
    }

    @Test func idsAreMadeFromAnyName() {
        #expect(Identifier.make(" Mac & Cheese! ") == "mac-cheese")
        #expect(
            Identifier.make("Cafe\u{301} GROẞ").unicodeScalars.elementsEqual(
                "café-groß".unicodeScalars))
        #expect(Identifier.make("檸檬紅茶") == "檸檬紅茶" && Identifier.make("दाल") == "दाल")
        #expect(
            Set(["☕️", "🍰", "!!!"].map(Identifier.make)).filter {
                (try? Identifier.validate($0)) != nil
            }.count == 3)
    }

    @Test func filesAreOrderedByNumber() {
        #expect(
            ["10-b.md", "2-c.md", "A.md", "b.md"].sorted { $0.precedesNaturally($1) } == [
                "2-c.md", "10-b.md", "A.md", "b.md",
            ])
    }
}
