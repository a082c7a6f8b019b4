/// An attribute of an element.
/// Names are literals and values are escaped, so neither can carry markup.
public struct Attribute: Sendable {
    enum Family { case plain, data, aria }

    enum Value {
        case absent
        case flag
        case text(String)
        /// Markup that holds a phrase or links, whose gaps are filled when the page is rendered.
        case gaps(Markup)
    }

    let name: StaticString
    var family = Family.plain
    let value: Value

    init(_ name: StaticString, family: Family = .plain, value: Value) {
        self.name = name
        self.family = family
        self.value = value
    }

    /// Makes an attribute of any name. A nil value leaves it out.
    public init(_ name: StaticString, _ value: String?) {
        self.init(name, value: value.map(Value.text) ?? .absent)
    }
    /// An attribute whose value is said in the page's language.
    public init(_ name: StaticString, _ phrase: Phrase) {
        self.init(name, value: .gaps(phrase.body.markup))
    }
    /// An attribute whose value is a link within the site. The link is written relative to the
    /// page.
    public init(_ name: StaticString, _ address: Address) {
        self.init(name, value: .gaps(address.node.markup))
    }

    /// An attribute with no value, such as `disabled`.
    public static func flag(_ name: StaticString, _ isSet: Bool = true) -> Attribute {
        Attribute(name, value: isSet ? .flag : .absent)
    }

    /// A `data-` attribute with no value, such as the hook `data-cart`.
    public static func data(_ name: StaticString, if isSet: Bool = true) -> Attribute {
        Attribute(name, family: .data, value: isSet ? .flag : .absent)
    }

    /// A `data-` attribute. Nil leaves it out.
    public static func data(_ name: StaticString, _ value: String?) -> Attribute {
        Attribute(name, family: .data, value: value.map(Value.text) ?? .absent)
    }

    /// An `aria-` attribute. Nil leaves it out.
    public static func aria(_ name: StaticString, _ value: String?) -> Attribute {
        Attribute(name, family: .aria, value: value.map(Value.text) ?? .absent)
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
        guard sources.count > 1 else { return Attribute("srcset", value: .absent) }
        let list = Node {
            for (index, source) in sources.enumerated() {
                if index > 0 { ", " }
                source.address.node
                " \(source.width)w"
            }
        }
        return Attribute("srcset", value: .gaps(list.markup))
    }
}

extension Attribute {
    /// The most bytes that the attribute can take once it is written.
    var size: Int {
        let frame = " data-=\"\"".utf8.count + name.utf8CodeUnitCount
        return switch value {
        case .absent: 0
        case .flag: frame
        case .text(let text): frame + text.utf8.count * Pen.maxEscapedSize
        case .gaps(let markup): frame + markup.bytes.count
        }
    }

    func write(with pen: inout Pen) {
        if case .absent = value { return }
        switch family {
        case .plain: pen.write(ascii: " ")
        case .data: pen.write(literal: " data-")
        case .aria: pen.write(literal: " aria-")
        }
        pen.write(literal: name)
        if case .flag = value { return }
        pen.write(literal: "=\"")
        if case .text(let text) = value { pen.write(escaping: text) }
        if case .gaps(let markup) = value { pen.write(markup.bytes) }
        pen.write(ascii: "\"")
    }
}
