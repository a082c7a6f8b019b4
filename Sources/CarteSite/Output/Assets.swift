/// The style sheets and scripts of a site, named by their content.
struct Assets: Sendable {
    let stylesheets: [OutputFile]
    /// By the name of their file in `Scripts/pages/`.
    let scripts: [String: OutputFile]
    /// The interface text that the scripts say.
    let scriptPhrases: [String]

    init(site: Site, theme: Theme) {
        // The owner's sheet stands at the top, so that its `url()`s reach pictures and static files as written.
        stylesheets =
            [OutputFile(stem: "assets/site", ending: "css", text: theme.stylesheet(site.shop))]
            + (site.ownerStyles.map { [OutputFile(stem: "theme", ending: "css", text: $0)] } ?? [])
        let bundles = Set(Page.Kind.allCases.compactMap(\.script)).map { ($0, ScriptBundle(entry: "pages/\($0).js")) }
        scripts = Dictionary(
            uniqueKeysWithValues: bundles.map { ($0, OutputFile(stem: "assets/\($0)", ending: "js", text: $1.text)) })
        scriptPhrases = Set(bundles.flatMap(\.1.phrases)).sorted()
    }

    var files: [OutputFile] { stylesheets + scripts.values.sorted { $0.path < $1.path } }
}
