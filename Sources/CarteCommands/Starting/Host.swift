/// Where a new shop's workflow publishes it.
enum Host: String, CaseIterable {
    case cloudflare, netlify, github

    /// Cloudflare Pages takes no more files than this on its free plan.
    private static let mostFiles = 20_000

    var workflow: String {
        let parts = Embedded.files(in: "Starters/workflows/")
        let template = parts["publish.yml"] ?? ""
        let own = (parts["\(self).yml"] ?? "").split(separator: "---\n").map(String.init)
        let filled = zip(["# HOST'S NOTE\n", "# HOST'S RIGHTS\n", "# HOST'S STEPS\n"], own)
            .reduce(template) {
                $0.replacing($1.0, with: $1.1)
            }
        return filled.replacing("RELEASE", with: Carte.version)
    }

    var warning: String? {
        guard self == .github else { return nil }
        return "GitHub Pages' terms forbid sites that are mainly for commercial transactions. "
            + "Use it for a menu without ordering, or choose another --host"
    }

    /// For a site that comes near the limit of the usual host.
    static func warning(forFileCount count: Int) -> String? {
        guard count * 10 >= mostFiles * 9 else { return nil }
        return
            "the site has \(count) files, and Cloudflare Pages takes \(mostFiles) on its free plan. "
            + #"For fewer, set "receipts" to "listed" or "none" in site.json"#
    }
}
