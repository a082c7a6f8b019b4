import CarteSite

/// A labelled control of the checkout, with a place for its problem.
public struct CheckoutField: Component {
    /// The label, the control and the place for its problem.
    public let body: Node

    /// Makes the input or the list for a field of `Shop.customerFields`.
    public init(_ field: CustomerField) {
        if field.options.isEmpty {
            self.init(
                field.label, name: field.id, autofill: field.autofill, type: field.inputType,
                isOptional: field.isOptional)
        } else {
            self.init(field.label, name: field.id, options: field.options)
        }
    }

    /// Wraps any control in a label and a place for its problem.
    /// - Parameter control: Should have the id `field.NAME`, and be described by `problem.NAME`.
    init(_ title: Phrase, name: String, @NodeBuilder control: () -> Node) {
        body = Div(.class("field")) {
            Label(Attribute("for", "field." + name)) { title }
            control()
            Paragraph(.class("problem"), .id("problem." + name), .data("problem", name))
        }
    }

    /// Makes a list. Nothing is picked at first, so that nobody orders to the wrong place by
    /// accident.
    init(_ title: Phrase, name: String, options: [(value: String, label: String)]) {
        self.init(title, name: name) {
            Select(
                .name(name), .id("field." + name), .aria("required", "true"),
                .aria("describedby", "problem." + name)
            ) {
                Option(.value("")) { Phrase("Please choose") }
                for option in options { Option(.value(option.value)) { option.label } }
            }
        }
    }

    init(
        _ title: Phrase, name: String, autofill: String, type: String = "text",
        isOptional: Bool = false
    ) {
        self.init(title, name: name) {
            Input(
                .type(type), .name(name), .id("field." + name), Attribute("autocomplete", autofill),
                Attribute("maxlength", "100"), .aria("required", isOptional ? nil : "true"),
                isOptional ? Attribute("placeholder", Phrase("Optional")) : .class(nil),
                .aria("describedby", "problem." + name))
        }
    }
}
