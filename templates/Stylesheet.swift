import CarteSite

/// The theme's CSS, with the owner's accent made readable in light and dark.
struct Stylesheet {
    private static let menuParts = [
        "variables", "base", "icons", "layout", "floating", "menu", "toolbar", "cards", "item",
        "dialogs",
    ]
    private static let furtherParts = [
        "pages", "links", "chips", "ticks", "cart", "checkout", "sending", "orders", "receipt",
        "paper",
    ]
    /// The darkest light surface and the lightest dark one of any look.
    private static let surfaces = (light: Color(0xEBE4D8), dark: Color(0x38332F))

    let shop: Shop
    private var appearance: Appearance { shop.appearance }

    static var kitchen: String { joined(["board", "board-ticket", "board-panels"]) }
    var site: String {
        let look = "look-" + appearance.look.rawValue
        return Self.joined(Self.menuParts + featureParts + [look]) + accentRules
    }
    var beyondMenu: String {
        let loaded = featureParts
        let own = Self.furtherParts.filter { !loaded.contains($0) }
        let home = shop.frontPage == nil ? [] : ["home", "home-" + appearance.look.rawValue]
        return Self.joined(own + home)
    }
    var notFound: String { Self.joined(["not-found"]) + accentRules }

    /// Those that only some shops need.
    private var featureParts: [String] {
        let hasFilters = shop.hasFilters
        let hasPictures =
            shop.categories.contains { $0.items.contains { $0.picture != nil } }
            || shop.promotions.contains { $0.picture != nil }
        let parts: KeyValuePairs = [
            "brand-pictures": appearance.logo != nil || appearance.cover != nil,
            "navigation": shop.hasNavigation,
            "languages": shop.hasFurtherLanguages,
            "welcome": shop.welcome != nil,
            "links": !shop.fitsOnHomePage,
            "pictures": hasPictures,
            "chips": hasFilters || shop.menuFollowsMode,
            "filters": hasFilters,
            "ticks": shop.hasChoices,
            "choosing": shop.hasChoices,
            "rich-choices": shop.hasRichChoices,
            "offers": shop.hasOffers,
            "modes": shop.menuFollowsMode,
            "relay": shop.ordering.isRelayed,
            "sections": shop.categories.contains { $0.section != nil },
        ]
        return parts.filter(\.value).map(\.key)
    }

    private static func joined(_ names: [String]) -> String {
        names.map { compacted(Embedded.files["Styles/\($0).css"] ?? "") }.joined()
    }

    /// Without comments and spare spaces.
    /// The formatter keeps each comment and each declaration on a line of its own.
    private static func compacted(_ sheet: String) -> String {
        let space = UInt8(ascii: " ")
        var css: [UInt8] = []
        for line in Array(sheet.utf8).split(separator: UInt8(ascii: "\n")) {
            var code = line.drop { $0 == space }
            guard let last = code.last, !code.starts(with: "/*".utf8) else { continue }
            let colon = code.firstIndex(of: UInt8(ascii: ":"))
            if last == UInt8(ascii: "{") {
                code.remove(at: code.endIndex - 2)
            } else if last == UInt8(ascii: "}"), css.last == UInt8(ascii: ";") {
                css.removeLast()
            } else if let colon, code.dropFirst(colon + 1 - code.startIndex).first == space {
                code.remove(at: colon + 1)
            }
            css += code
            if !"{};,".utf8.contains(last) { css.append(space) }
        }
        return String(decoding: css, as: UTF8.self)
    }

    private var accentRules: String {
        """
        :root { \(variables(on: Self.surfaces.light)) }
        @media screen and (prefers-color-scheme: dark) { :root { \(variables(on: Self.surfaces.dark)) } }

        """
    }

    private var accent: Color {
        switch appearance.look {
        case .classic: appearance.accent ?? Color(0xA8411C)
        case .modern: appearance.accent ?? Color(0x0B7A5B)
        case .bold: appearance.accent ?? Color(0xFFC933)
        }
    }

    private func variables(on surface: Color) -> String {
        // An accent that would vanish into the page can't fill a button.
        let fill = accent.contrast(with: surface) < 1.15 ? accent.readable(on: surface) : accent
        return
            "--accent: \(fill.css); --on-accent: \(fill.ink.css); --accent-text: \(accent.readable(on: surface).css);"
    }
}
