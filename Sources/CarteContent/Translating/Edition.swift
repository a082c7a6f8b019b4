import CarteSite

/// One language of a shop: its settings, and the means to put the owner's texts into it.
///
/// Each text that customers see passes through that language's `Translation`, which records what is
/// still untranslated.
package struct Edition {
    package let settings: Settings
    let prose: ProseReader
    /// The language that the content is written in.
    let mainLanguage: Language

    package var reader: Reader { prose.reader }

    /// The owner's texts that have no translation. If Carte has no phrases in this language, the
    /// interface's untranslated phrases follow.
    var untranslated: [String] {
        let language = settings.language
        let phrases =
            Phrasebook.covers(language.tag)
            ? [] : Phrasebook.english.filter { language.phrases[$0] == nil }
        let menuTexts = reader.translation.textsLikePhrases
        return reader.translation.missing
            + phrases.map { menuTexts.contains($0) ? PhraseOverrides.prefix + $0 : $0 }
    }
}

extension ContentReader {
    package func mainEdition() -> Edition { mainEdition(reader: Reader(diagnostics: diagnostics)) }

    func mainEdition(reader: Reader) -> Edition {
        let fields = reader.fields(siteValue, SiteKey.self)
        if let siteValue { diagnostics.warnOfSecrets(in: siteValue) }
        let tag = reader.languageTag(fields?[.language]) ?? "en"
        reader.language = tag
        let overrides = PhraseOverrides.phrases(in: translations(for: tag), for: tag, menuTexts: [])
        let language = Language(tag: tag, overrides: overrides)
        if !Phrasebook.covers(tag), overrides.isEmpty, let position = fields?[.language]?.position {
            diagnostics.note(
                "Carte has no buttons and messages in \(tag.quoted), so they are in English. "
                    + "Run 'carte translate \(tag)', and fill in that file", at: position)
        }
        return edition(reader, fields: fields, language: language, main: language)
    }

    /// - Parameter main: The main edition, whose menu and pages must already have been read.
    package func edition(in tag: String, of main: Edition) -> Edition {
        let entries = translations(for: tag)
        let reader = Reader(diagnostics: diagnostics, translation: Translation(entries))
        reader.prices = main.reader.prices
        reader.language = main.reader.language
        reader.unknownKeys = main.reader.unknownKeys
        let menuTexts = main.reader.translation.textsLikePhrases
        let overrides = PhraseOverrides.phrases(in: entries, for: tag, menuTexts: menuTexts)
        let language = Language(tag: tag, isMain: false, overrides: overrides)
        return edition(
            reader, fields: reader.fields(siteValue, SiteKey.self), language: language,
            main: main.mainLanguage)
    }

    func furtherLanguages(of main: Edition) -> [String] {
        var tags: [String] = []
        for value in main.reader.list(
            main.reader.fields(siteValue, SiteKey.self)?[.languages], atMost: Limits.languages,
            of: "languages")
        {
            guard let tag = main.reader.languageTag(value), tag != main.mainLanguage.tag,
                !tags.contains(tag)
            else {
                continue
            }
            tags.append(tag)
        }
        return tags
    }

    private func edition(
        _ reader: Reader, fields: Fields<SiteKey>?, language: Language, main: Language
    ) -> Edition {
        var settings = SettingsReader(reader: reader, pictures: pictures, mainLanguage: main)
            .settings(fields, language: language)
        settings.hasFrontPage = folder.file(named: "home.md") != nil
        return Edition(
            settings: settings,
            prose: ProseReader(reader: reader, pictures: pictures, addresses: addresses),
            mainLanguage: main)
    }
}
