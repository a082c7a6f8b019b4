/// An attribute of an element.
/// Names are literals and values are escaped, so neither can carry markup.
public struct Attribute: Sendable {
    /// With the space before it. Empty for one that is left out.
    let markup: Markup

    private init(prefix: StaticString, _ name: StaticString, isSet: Bool) {
        let size = prefix.utf8CodeUnitCount + name.utf8CodeUnitCount
        markup = isSet ? Markup(atMost: size) { pen in
            pen.write(literal: prefix)
            pen.write(literal: name)
        } : Markup()
    }

    @inline(__always)
    private init(
        prefix: StaticString = " ", _ name: StaticString, valueSize: Int, value: (inout Pen) -> Void
    ) {
        let size = prefix.utf8CodeUnitCount + name.utf8CodeUnitCount + "=\"\"".utf8.count
        markup = Markup(atMost: size + valueSize) { pen in
            pen.write(literal: prefix)
            pen.write(literal: name)
            pen.write(literal: "=\"")
            value(&pen)
            pen.write(ascii: "\"")
        }
    }

    private init(prefix: StaticString, _ name: StaticString, text: String?) {
        guard let text else {
            self.init(prefix: prefix, name, isSet: false)
            return
        }
        self.init(prefix: prefix, name, valueSize: text.utf8.count * Pen.mostGrowth) {
            $0.write(escaping: text)
        }
    }

    /// Any attribute. A nil value leaves it out.
    public init(_ name: StaticString, _ value: String?) {
        self.init(prefix: " ", name, text: value)
    }
    /// An attribute whose value is said in the page's language.
    public init(_ name: StaticString, _ phrase: Phrase) {
        self.init(name, valueSize: phrase.gapSize) { $0.write(gapFor: phrase) }
    }
    /// An attribute whose value is a link, written relative to the page where it is on this site.
    public init(_ name: StaticString, _ address: Address) {
        self.init(name, valueSize: address.gapSize) { $0.write(gapFor: address) }
    }

    /// An attribute with no value, such as `disabled`.
    public static func flag(_ name: StaticString, _ isSet: Bool = true) -> Attribute {
        Attribute(prefix: " ", name, isSet: isSet)
    }

    /// A `data-` attribute with no value, such as the hook `data-cart`.
    public static func data(_ name: StaticString, if isSet: Bool = true) -> Attribute {
        Attribute(prefix: " data-", name, isSet: isSet)
    }

    /// A `data-` attribute. Nil leaves it out.
    public static func data(_ name: StaticString, _ value: String?) -> Attribute {
        Attribute(prefix: " data-", name, text: value)
    }

    /// An `aria-` attribute. Nil leaves it out.
    public static func aria(_ name: StaticString, _ value: String?) -> Attribute {
        Attribute(prefix: " aria-", name, text: value)
    }

    /// The name that a screen reader says.
    public static func label(_ phrase: Phrase) -> Attribute { Attribute("aria-label", phrase) }

    /// A place that a script fills.
    public static func slot(_ name: String) -> Attribute { .data("slot", name) }

    /// Class names with spaces between. Nil leaves the attribute out.
    public static func `class`(_ names: String?) -> Attribute { Attribute("class", names) }
    /// The element's `id`. Nil leaves it out.
    public static func id(_ id: String?) -> Attribute { Attribute("id", id) }
    /// A control's `name`. Nil leaves it out.
    public static func name(_ name: String?) -> Attribute { Attribute("name", name) }
    /// The `type` of a control.
    public static func type(_ type: String) -> Attribute { Attribute("type", type) }
    /// The `value` that a control starts with.
    public static func value(_ value: String) -> Attribute { Attribute("value", value) }
    /// What a screen reader takes the element for.
    public static func role(_ role: String) -> Attribute { Attribute("role", role) }
    /// Hides the element until a script shows it.
    public static func hidden(_ isHidden: Bool = true) -> Attribute { .flag("hidden", isHidden) }
    /// Where a link leads. It takes no string, so that text can't become a `javascript:` link.
    public static func href(_ address: Address) -> Attribute { Attribute("href", address) }

    /// A link to a part of the same page.
    public static func href(fragment: String) -> Attribute { Attribute("href", "#" + fragment) }

    /// A link that leaves the site. One that could run a script is left out.
    public static func href(outside link: String) -> Attribute {
        Attribute("href", link.isSafeOutsideLink ? link : nil)
    }

    package static func sourceSet(_ sources: [(address: Address, width: Int)]) -> Attribute {
        guard sources.count > 1 else { return Attribute("srcset", nil) }
        let size = sources.reduce(0) { $0 + $1.address.gapSize + ", \($1.width) w".utf8.count }
        return Attribute("srcset", valueSize: size) { pen in
            for (index, source) in sources.enumerated() {
                if index > 0 { pen.write(literal: ", ") }
                pen.write(gapFor: source.address)
                pen.write(text: " \(source.width)w")
            }
        }
    }
}
