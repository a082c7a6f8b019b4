import CarteSite

/// A button that a script finds by its hook and acts on.
struct ActionButton: Component {
    let body: Node

    init(
        _ title: Phrase, hook: Attribute, _ more: Attribute = .class(nil),
        look: String? = "button quiet"
    ) {
        body = Button(.class(look), .type("button"), hook, more) { title }
    }

    /// Makes a round button with an icon. Only screen readers say its title.
    init(
        _ icon: Icon.Shape, _ title: Phrase, hook: Attribute, _ more: Attribute = .class(nil),
        look: String? = "round"
    ) {
        body = Button(.class(look), .type("button"), hook, .label(title), more) { Icon(icon) }
    }
}

/// A row of radio buttons or tick boxes, each in a chip. The first radio button starts chosen.
struct Chips: Component {
    let name: String
    let options: [(value: String, label: String)]
    var type = "radio"

    var body: Node {
        for (index, option) in options.enumerated() {
            Label {
                Input(
                    .type(type), .name(name), .value(option.value),
                    .flag("checked", index == 0 && type == "radio"))
                Span { option.label }
            }
        }
    }
}
