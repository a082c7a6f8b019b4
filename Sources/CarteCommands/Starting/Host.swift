/// Where a new shop's workflow publishes it.
enum Host: String, CaseIterable {
    case cloudflare, netlify, github, webspace

    /// Cloudflare Pages takes no more files than this on its free plan.
    private static let mostFiles = 20_000

    var warning: String? {
        switch self {
        case .github:
            "GitHub Pages' terms forbid sites that are mainly for commercial transactions. "
                + "Use it for a menu without ordering, or choose another --host"
        case .netlify:
            "Netlify's free plan has 300 credits a month, and each change that you publish costs 15. "
                + "After about 20 changes it takes the site offline. Pay for a plan, or choose another --host"
        case .cloudflare, .webspace: nil
        }
    }

    /// A warning for a site that comes near the usual host's limit on files. Nil for a smaller
    /// site.
    static func warning(forFileCount count: Int) -> String? {
        guard count * 10 >= mostFiles * 9 else { return nil }
        return
            "the site has \(count) files, and Cloudflare Pages takes \(mostFiles) on its free plan. "
            + #"For fewer, set "receipts" to "listed" or "none" in site.json or in the Shop sheet"#
    }
}
