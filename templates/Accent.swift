import CarteSite

/// The owner's colour, made readable in light and dark.
struct Accent {
    /// The darkest light surface and the lightest dark one of any look.
    private static let surfaces = (light: Color(0xEBE4D8), dark: Color(0x38332F))

    let appearance: Appearance

    var rules: String {
        """
        :root { \(variables(on: Self.surfaces.light)) }
        @media screen and (prefers-color-scheme: dark) { :root { \(variables(on: Self.surfaces.dark)) } }

        """
    }

    /// The accent for printed pages, which are white even when the screen is dark.
    var paperRule: String { ".leaf { --ink: \(accent.readable(on: Self.surfaces.light).css); }\n" }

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
