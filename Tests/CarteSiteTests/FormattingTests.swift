import CarteSite
import Testing

struct FormattingTests {
    @Test(arguments: [
        ("en", "USD", 123_456, "$1,234.56"), ("en", "USD", -5, "-$0.05"),
        ("de", "EUR", 123_456, "1.234,56\u{A0}€"),
        ("es", "EUR", 123_456, "1234,56\u{A0}€"), ("ja", "JPY", 100, "¥100"),
        ("zh-TW", "TWD", 1090, "$1,090"),
        ("en-IN", "INR", 1_234_567_800, "₹1,23,45,678.00"), ("en", "KWD", 1500, "KWD\u{A0}1.500"),
    ])
    func amountsFollowLanguageAndCurrency(tag: String, code: String, units: Int, expected: String) {
        #expect(
            MoneyStyle(currency: Currency(code: code), language: Language(tag: tag)).format(
                Money(units)) == expected)
    }

    @Test(arguments: [
        ("en", "Mar 14, 2026 3:05\u{202F}PM"), ("de", "14. März 2026 15:05"),
        ("ja", "2026年3月14日 15:05"),
    ])
    func datesFollowTheLanguage(tag: String, expected: String) throws {
        let time = LocalTime(
            day: try #require(Day(year: 2026, month: 3, day: 14)), minutes: 15 * 60 + 5)
        #expect(Language(tag: tag).dates.format(time) == expected)
    }

    /// The examples of FIPS 180-4: one block, and padding that spills into a second.
    @Test func digestsMatchTheStandard() {
        #expect(SHA256("abc".utf8).prefix == 0xBA78_16BF_8F01_CFEA)
        #expect(
            SHA256("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq".utf8).prefix
                == 0x248D_6A61_D206_38B8)
        #expect(
            SHA256(repeatElement(UInt8(ascii: "a"), count: 1_000_000)).prefix
                == 0xCDC7_6E5C_9914_FB92)
    }

    @Test func jsonIsSafeInsideAScript() {
        #expect(JSON.text("</script>\"\\\u{1}\n").string == #""\u003c/script>\"\\\u0001\n""#)
    }

    @Test func anyAccentCanBeMadeReadable() {
        for rgb in stride(from: 0, through: 0xFFFFFF, by: 0x0F1D37) {
            #expect(Color(rgb).ink.contrast(with: Color(rgb)) >= 4.5)
            for surface in [Color(0xEBE4D8), Color(0x38332F)] {
                #expect(Color(rgb).readable(on: surface).contrast(with: surface) >= 4.5)
            }
        }
    }
}
