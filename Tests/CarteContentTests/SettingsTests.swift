import TestSupport
import Testing

struct SettingsTests {
    private func check(_ settings: String) throws -> Workspace.Outcome {
        try Workspace([
            "site.json": #"{"name": "Shop", "currency": "USD", "timeZone": "UTC", \#(settings)}"#
        ]).check()
    }

    @Test(arguments: [
        (#""format": 2"#, "Upgrade carte"), (#""language": "english""#, "not a language code"),
        (#""accent": "red""#, "not a colour"), (#""look": "moden""#, "Did you mean 'modern'?"),
        (#""url": "example.com""#, "like https://example.com/"),
        (#""hours": {"mon-fry": "9:00-17:00"}"#, "names no day"),
        (#""hours": {"mon-tue": "closed", "tue-wed": "closed"}"#, "has hours already"),
        (
            #""ordering": {"send": {"post": "http://example.com/hook"}}"#,
            "must be an https:// address"
        ),
        (
            #""ordering": {"send": {"post": "http://127.0.0.1.example.com/"}}"#,
            "must be an https:// address"
        ),
        (#""ordering": {"send": {"whatsapp": "0171 2345678"}}"#, "country code"),
        (#""ordering": {"pay": {"link": "javascript:alert(1)"}}"#, "not a payment link"),
        (#""ordering": {"pay": {"link": "upi://pay?am={amuont}"}}"#, "Did you mean 'amount'?"),
    ])
    func badSettingsAreExplained(settings: String, message: String) throws {
        let outcome = try check(settings)
        #expect(
            outcome.code == 1 && outcome.messages.count == 1 && outcome.errors.contains(message),
            "\(outcome.errors)")
    }

    @Test(arguments: [
        ("https://example.com/hook?api_key=abcdefgh1234", true),
        ("https://api.telegram.org/bot1:made-up/sendMessage", true),
        ("https://example.com/sk_live_notARealKeyAtAll", true),
        ("https://example.com/f/xyzabcde", false),
    ])
    func secretsGetAWarning(address: String, isSecret: Bool) throws {
        let outcome = try check(#""ordering": {"send": {"post": "\#(address)"}}"#)
        #expect(outcome.code == 0 && outcome.errors.contains("looks like a secret") == isSecret)
    }
}
