import CarteFiles
import CarteSite
import Foundation

/// Reads `site.json`.
/// Whatever is wrong in it, the result is complete enough to check the rest of the content.
struct SettingsReader {
    static let format = 1

    let reader: Reader
    let pictures: PictureLibrary
    /// The language that the content is written in.
    let mainLanguage: Language
    private var diagnostics: Diagnostics { reader.diagnostics }

    func settings(_ fields: Fields<SiteKey>?, language: Language) -> Settings {
        let currency = fields.flatMap { fields in
            reader.currency(
                reader.require(.currency, in: fields, like: "\"USD\""), decimals: fields[.decimals])
        }
        let money = MoneyStyle(currency: currency ?? Currency(code: "USD"), language: language)
        var settings = Settings(profile: Profile(name: ""), language: language, money: money)
        guard let fields else { return settings }
        if language.isMain, currency != nil { reader.prices = PriceParser(money) }

        reader.checkFormat(fields[.format])
        settings.profile = profile(fields)
        settings.hasFurtherLanguages = fields[.languages] != nil
        settings.pricing = reader.pricing(fields[.pricing], taxes: reader.taxes(fields[.taxes]))
        diagnostics.leniently {
            settings.receipts = reader.keyword(fields[.receipts]) ?? .all
            settings.allergenCodes = reader.readCodes(fields, language: language)
        }
        settings.appearance.look = reader.keyword(fields[.look]) ?? .classic
        settings.appearance.accent = color(fields[.accent])
        settings.appearance.logo = pictures.picture(fields[.logo], reader: reader)
        settings.appearance.cover = pictures.picture(fields[.cover], reader: reader)
        settings.ordering = OrderingReader(reader: reader, pictures: pictures, settings: settings)
            .ordering(fields[.ordering])
        if let taxes = fields[.taxes] { warnOfUntaxedMode(in: settings, at: taxes.position) }
        return settings
    }

    /// Warns if a way of ordering has no tax. That is common in a shop with one tax, but with
    /// several it is probably a mistake.
    private func warnOfUntaxedMode(in settings: Settings, at position: Position) {
        let pricing = settings.pricing
        guard pricing.taxes.count > 1,
            let mode = settings.ordering.modes.first(where: { pricing.levied(in: $0).taxes.isEmpty }
            )
        else { return }
        diagnostics.warn(
            "no tax is levied for \(mode.rawValue). Add that to a tax's 'modes', or give it a tax with the rate 0",
            at: position)
    }

    private func profile(_ fields: Fields<SiteKey>) -> Profile {
        var profile = Profile(name: reader.name(in: fields).map(reader.translation.of) ?? "")
        profile.description = reader.words(fields[.description])
        profile.announcement = diagnostics.leniently { reader.words(fields[.announcement]) }
        profile.url = url(fields[.url])
        ContactReader(reader: reader, language: mainLanguage).read(fields, into: &profile)
        profile.taxNumber = reader.text(fields[.taxNumber])
        profile.timeZone = timeZone(fields[.timeZone])
        profile.hours = reader.openingHours(fields[.hours])
        if let hours = fields[.hours], fields[.timeZone] == nil {
            diagnostics.warn(
                "with no time zone, hours follow each visitor's own clock. "
                    + diagnostics.wording(
                        at: hours.position, inFile: #"Add one, like "timeZone": "Europe/Berlin""#,
                        inWorkbook: "Add one to the Shop sheet, like Europe/Berlin"),
                at: hours.position)
        }
        return profile
    }

    private func url(_ value: Value?) -> String? {
        guard let value, let text = reader.text(value) else { return nil }
        guard let link = WebLink(text), !text.contains("?"), !text.contains("#"), !link.hasLogin
        else {
            diagnostics.error(
                "\(text.quoted) is not the address of a site. Write it like https://example.com/",
                at: value.position)
            return nil
        }
        return text.hasSuffix("/") ? text : text + "/"
    }

    private func timeZone(_ value: Value?) -> String? {
        guard let value, let name = reader.text(value) else { return nil }
        // Browsers know only the named zones, not offsets such as GMT+1.
        if name == "UTC"
            || (name.contains("/") && !name.contains(".") && TimeZone(identifier: name) != nil)
        {
            return name
        }
        let known = TimeZone.knownTimeZoneIdentifiers
        if let match = known.first(where: { $0.keyForm == name.keyForm }) { return match }
        let ofCity = known.filter { $0.lastComponent.keyForm == name.wordForm }
        if ofCity.count == 1, diagnostics.isInShopWorkbook(value.position) { return ofCity[0] }
        let meant =
            name.nearest(in: known)
            ?? known.first { $0.lastComponent.keyForm == name.lastComponent.keyForm }
        diagnostics.error(
            "\(name.quoted) is not a time zone. "
                + (meant.map { "Did you mean \($0.quoted)?" }
                    ?? "Write a region and a city, like America/New_York"),
            at: value.position)
        return nil
    }

    private func color(_ value: Value?) -> Color? {
        guard let value, let text = reader.text(value) else { return nil }
        let digits = text.hasPrefix("#") ? text.dropFirst() : text[...]
        let full = digits.count == 3 ? String(digits.flatMap { [$0, $0] }) : String(digits)
        guard full.count == 6, full.allSatisfy(\.isHexDigit), let rgb = Int(full, radix: 16) else {
            diagnostics.error(
                "\(text.quoted) is not a colour. Write it like #b4451f", at: value.position)
            return nil
        }
        return Color(rgb)
    }
}

extension Reader {
    func checkFormat(_ value: Value?) {
        guard let value, let format = integer(value, in: 1...9999), format > SettingsReader.format
        else { return }
        diagnostics.error(
            "this is format \(format), and this carte reads format \(SettingsReader.format). Upgrade carte",
            at: value.position)
    }

    /// Reads a language tag such as `zh-TW`, and gives it its usual letter case.
    func languageTag(_ value: Value?) -> String? {
        guard let value, let text = text(value) else { return nil }
        if let tag = Language.tag(from: text) { return tag }
        diagnostics.error(
            "\(text.quoted) is not a language code. Write it like en, de or zh-TW",
            at: value.position)
        return nil
    }
}
