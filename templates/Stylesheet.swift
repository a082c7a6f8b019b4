import CarteSite

/// The theme's CSS, with the owner's accent made readable in light and dark.
struct Stylesheet {
    private static let parts = [
        "variables", "base", "icons", "layout", "menu", "choosing", "dialogs", "cart", "checkout", "orders", "receipt",
        "paper",
    ]
    /// The darkest light surface and the lightest dark one of any look.
    private static let surfaces = (light: Color(0xEBE4D8), dark: Color(0x38332F))

    let appearance: Appearance

    var site: String { joined(Self.parts + ["look-" + appearance.look.rawValue]) }
    var notFound: String { joined(["not-found"]) }

    private func joined(_ names: [String]) -> String {
        names.compactMap { Embedded.files["Styles/\($0).css"] }.joined() + """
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
