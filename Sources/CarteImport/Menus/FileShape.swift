import CarteContent
import CarteFiles

/// What kind of text a file holds, by its name and its start.
enum FileShape {
    case json, yaml, delimited, page, text

    init(of source: Source, request: ImportRequest) {
        let first = source.bytes.first { !$0.isBlank } ?? 0
        let ending = request.path.fileExtension
        let opening = String(source.bytes.prefix(300)).lowercased()
        var looksLikeSheet: Bool {
            let header = CSVTable(source, isTitle: request.isMenuTitle).header
            return header?.titles.count(where: MenuColumns.isTitle) ?? 0 > 1
                && !source.bytes.contains(Array("---".utf8))
                && !source.bytes.contains(Array("-|".utf8))
        }
        if ending == "yml" || ending == "yaml" {
            self = .yaml
        } else if ending == "json" || first == "{"
            || (first == "[" && ending != "md" && ending != "txt")
        {
            self = .json
        } else if ending == "html" || ending == "htm"
            || first == "<" && (opening.contains("<!doctype html") || opening.contains("<html"))
        {
            self = .page
        } else {
            self = ending == "csv" || ending == "tsv" || looksLikeSheet ? .delimited : .text
        }
    }
}

extension Diagnostics {
    /// Parses a data file: as YAML if its name ends in `.yml` or `.yaml`, and otherwise as JSON.
    func data(_ source: Source, path: String) -> Value? {
        ["yml", "yaml"].contains(path.fileExtension)
            ? YAMLParser.parse(source, diagnostics: self) : json(source)
    }
}
