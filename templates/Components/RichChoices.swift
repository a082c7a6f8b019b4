import CarteSite

/// What the sheet needs for counted choices, typed answers and long lists.
/// It is empty for a shop that has none.
/// The standard layout has it.
public struct ChoiceTemplates: Component {
    private let areNeeded: Bool

    /// The templates that this shop's menu needs.
    public init(shop: Shop) { areNeeded = shop.hasRichChoices }

    /// All templates, for a board that goes on from one menu to the next.
    init() { areNeeded = true }

    /// A template for each of the three.
    public var body: Node {
        if areNeeded {
            Template(.data("template", "counted")) {
                CountedAnswer(question: .blank, answer: .blank)
            }
            Template(.data("template", "typed")) { TypedAnswer(question: .blank) }
            Template(.data("template", "finder")) { AnswerFinder() }
        }
    }
}

struct CountedAnswer: Component {
    let question: Question
    let answer: Question.Answer

    var body: Node {
        Div(.class("counted"), .data("choice")) {
            Span {
                Span(.slot("name")) { answer.name }
                Small(.slot("allergens")) { answer.allergens }
            }
            Small(.slot("reason")) { answer.reason }
            Span(.slot("price")) { answer.price }
            Div(.class("stepper")) {
                ActionButton(
                    .minus, Phrase("One fewer"), hook: .data("count-step", "-1"), look: nil)
                Input(
                    .type("number"), .name(question.id.isEmpty ? nil : question.id),
                    .data("count", answer.id),
                    .value(answer.isChosen ? "1" : "0"), Attribute("min", "0"),
                    Attribute("inputmode", "numeric"),
                    answer.name.isEmpty ? .label(Phrase("Quantity")) : .aria("label", answer.name))
                ActionButton(.plus, Phrase("One more"), hook: .data("count-step", "1"), look: nil)
            }
        }
    }
}

struct TypedAnswer: Component {
    let question: Question

    var body: Node {
        Div(.class("typed"), .data("choice")) {
            Input(
                .type("text"), .name(question.id.isEmpty ? nil : question.id), .data("typed"),
                Attribute("maxlength", question.textLimit.map(String.init)),
                Attribute("autocomplete", "off"),
                .aria("label", question.name))
        }
    }
}

struct AnswerFinder: Component {
    var body: Node {
        Input(
            .class("find scripted"), .type("search"), .data("find"), .label(Phrase("Search")),
            Attribute("placeholder", Phrase("Search")), Attribute("autocomplete", "off"))
    }
}
