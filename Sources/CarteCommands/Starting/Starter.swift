import CarteContent
import CarteSite

/// The content with which a new shop begins.
enum Starter: String, CaseIterable {
    case diner, bakery, tea, pizzeria, blank

    /// The starter's files, by their paths in the content.
    private var files: [String: String] { Embedded.files(in: "Starters/\(self)/") }

    /// The text of a key at the top of the starter's site.json.
    func setting(_ key: String) -> String {
        let line = Self.lines(of: files["site.json"] ?? "").first {
            $0.hasPrefix(Self.opening(key))
        }
        return String(line?.dropFirst(Self.opening(key).count).split(separator: "\"").first ?? "")
    }

    func files(for basics: ShopBasics) -> [String: String] {
        var files = files
        let lines = Self.lines(of: files["site.json"] ?? "").map { line in
            guard
                let (key, answer) = basics.answers.first(where: {
                    line.hasPrefix(Self.opening($0.key))
                })
            else { return line }
            return Self.opening(key) + JSON.text(answer).string + (line.hasSuffix(",") ? "," : "")
        }
        // The starter's tax would be wrong in another country. Without one, `carte check` asks for it.
        let kept = lines.filter { !(isAbroad(basics) && $0.hasPrefix(Self.opening("taxes"))) }
        files["site.json"] = kept.joined(separator: "\n")

        let own = Currency(code: setting("currency"))
        let wanted = basics.answers["currency"].map { Currency(code: $0) } ?? own
        if Shop.isEuropean(currency: wanted.code) {
            // In Europe, VAT on a delivery fee follows the VAT on what is delivered.
            files["site.json"] = files["site.json"]?.replacing(
                #""delivery": { "#, with: #""delivery": { "taxes": "follow", "#)
            if files["site.json"]?.contains(Self.opening("pricing")) == false {
                // In Europe, a menu must show prices with their VAT.
                files["site.json"] = files["site.json"]?.replacing(
                    #"  "format": 1,"#,
                    with: #"  "format": 1,\#n  "pricing": { "taxIncluded": true },"#)
            }
        }
        return wanted.decimals == 0 && own.decimals > 0 ? files.mapValues(Self.inWholeUnits) : files
    }

    /// A reminder for a shop that is probably not in the starter's time zone.
    func timeZoneReminder(for basics: ShopBasics) -> String? {
        let zone = setting("timeZone")
        guard isAbroad(basics), !zone.isEmpty else { return nil }
        return "the shop starts with the time zone \(zone). Change it to your own"
    }

    private func isAbroad(_ basics: ShopBasics) -> Bool {
        basics.answers["currency"].map { $0 != setting("currency") } ?? false
    }

    private static func opening(_ key: String) -> String { "  \"\(key)\": " }

    private static func lines(of text: String) -> [String] {
        text.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
    }

    /// For a currency without decimals, 6.50 becomes 650.
    private static func inWholeUnits(_ text: String) -> String {
        let amounts =
            #/ — .*|- deposit: .*|"?(?:price|fee|minimum|freeAbove|cap|amount)"?: (?:\{[^}]*\}|[\d.]+)/#
        return text.replacing(amounts) { place in
            String(place.0).replacing(#/(\d+)(?:\.(\d\d?))?(?= *(?:[,\/}]|$))/#) { amount in
                let cents = ((amount.2 ?? "") + "00").prefix(2)
                return String(Int(amount.1 + cents) ?? 0)
            }
        }
    }
}
