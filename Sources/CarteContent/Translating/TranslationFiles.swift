import CarteFiles
import CarteSite

extension ContentReader {
    private func translationFile(for tag: String) -> ContentFolder.File? {
        folder.files(in: "translations", endings: ["json"]).first {
            Language.tag(from: $0.path.fileStem) == tag
        }
    }

    /// All entries for a language, with later ones winning: the shared file's, the branch's file's,
    /// and then those in spreadsheet cells.
    private func translationEntries(for tag: String, reader: Reader) -> [Value.Member] {
        let file = translationFile(for: tag)
        let layers = [file.flatMap { folder.replacedFile(named: $0.path) }, file].compactMap { $0 }
        return layers.flatMap {
            reader.entries(json($0), "source texts and their translations, in { }")
        } + sheetTranslations.entries(for: tag)
    }

    /// The filled entries of `translations/<tag>.json`. An empty one falls back to the source.
    func translations(for tag: String) -> [String: String] {
        let reader = Reader(diagnostics: diagnostics)
        var filled: [String: String] = [:]
        for entry in translationEntries(for: tag, reader: reader) {
            guard !entry.value.isNull, let text = reader.text(entry.value) else { continue }
            if let lost = Self.places(inPhrase: entry.key).first(where: { !text.contains($0) }) {
                diagnostics.error(
                    "this translation lacks \(lost), where Carte fills something in. Put it back",
                    at: entry.value.position)
            }
            filled[entry.key.trimmed] = text
        }
        return filled
    }

    /// The placeholders in a phrase, such as `{price}`. The owner's own texts have none.
    private static func places(inPhrase key: String) -> [String] {
        guard key.utf8.contains(UInt8(ascii: "{")),
            Phrasebook.isPhrase(PhraseOverrides.phrase(of: key))
        else { return [] }
        let rests = key.split(separator: "{", omittingEmptySubsequences: false).dropFirst()
        return rests.map { "{\($0.prefix { $0 != "}" })}" }
    }

    func warnOfUnusedTranslations(published tags: [String]) {
        sheetTranslations.warnOfUnused(published: tags)
        let used = tags.compactMap { translationFile(for: $0)?.path }
        for file in folder.files(in: "translations", endings: ["json"])
        where !used.contains(file.path) {
            diagnostics.warn(
                "this file is not used. To publish the language, add \(file.path.fileStem.quoted) to 'languages' in site.json",
                at: folder.position(of: file))
        }
    }

    /// The translation file with an empty entry for each text that it lacks.
    /// Nil when there are errors.
    package func completedTranslations(for language: String) -> (
        path: String, text: String, added: Int, isPublished: Bool
    )? {
        guard hasSiteFile() else { return nil }
        let main = mainEdition()
        guard
            let tag = main.reader.languageTag(
                Value(.text(language), at: diagnostics.add("carte translate").start))
        else { return nil }
        let content = writtenContent(main)
        _ = shop(of: content, in: main, main: main)
        let edition = edition(in: tag, of: main)
        _ = shop(of: content, in: edition, main: main)
        let found = translationFile(for: tag)
        let file = found.flatMap { folder.isShared($0) ? nil : $0 }
        // The file is read raw if possible, since tidying would remove the owner's no-break spaces
        // when it is written back.
        let raw = file.flatMap { try? FileSystem.read($0.location) }.flatMap {
            String(validating: $0, as: UTF8.self)
        }
        let untidied = raw.flatMap {
            try? JSONParser.parse(
                Source(bytes: Array($0.utf8), start: Position(file: 0, offset: 0)))
        }
        let entries = ((untidied ?? file.flatMap(json))?.members ?? []).map {
            (key: $0.key, value: Optional(JSON.text($0.value.scalar ?? "")))
        }
        guard diagnostics.errorCount == 0 else { return nil }

        let known = Set(translationEntries(for: tag, reader: main.reader).map(\.key.trimmed))
        let added = edition.untranslated.filter { !known.contains($0) }
        return (
            file?.location ?? folder.root + "/" + (found?.path ?? "translations/\(tag).json"),
            JSON.object(entries + added.map { ($0, "") }).readable,
            added.count, (furtherLanguages(of: main) + [main.mainLanguage.tag]).contains(tag)
        )
    }
}
