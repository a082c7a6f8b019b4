import CarteSite

/// The templates that the sheet needs for counted choices, typed answers and long lists. The
/// standard layout includes them. They render as nothing for a shop that has no such choices.
public struct ChoiceTemplates: Component {
    private let areNeeded: Bool

    /// The templates that this shop's menu needs.
    public init(shop: Shop) { areNeeded = shop.hasRichChoices }

    /// Makes all the templates. The board needs them, since it takes on a new menu without
    /// reloading.
    init() { areNeeded = true }

    /// The templates for a counted choice, a typed answer and a list's search field.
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

/// A choice that may be taken several times, with a stepper for its count.
struct CountedAnswer: Component {
    let question: Question
    let answer: Question.Answer

    var body: Node {
        Div(.class("counted"), .data("choice")) {
            AnswerWords(answer: answer)
            Div(.class("stepper")) {
                ActionButton(
                    .minus, Phrase("One fewer"), hook: .data("count-step", "-1"), look: nil)
                Input(
                    .type("number"), .name(question.inputName),
                    .data("count", answer.id),
                    .value(answer.isChosen ? "1" : "0"), Attribute("min", "0"),
                    Attribute("inputmode", "numeric"),
                    answer.name.isEmpty ? .label(Phrase("Quantity")) : .aria("label", answer.name))
                ActionButton(.plus, Phrase("One more"), hook: .data("count-step", "1"), look: nil)
            }
        }
    }
}

/// The text field of a question whose answer is typed.
struct TypedAnswer: Component {
    let question: Question

    var body: Node {
        Div(.class("typed"), .data("choice")) {
            Input(
                .type("text"), .name(question.inputName), .data("typed"),
                Attribute("maxlength", question.textLimit.map(String.init)),
                Attribute("autocomplete", "off"),
                .aria("label", question.name))
        }
    }
}

/// The search field above a long list of dishes.
struct AnswerFinder: Component {
    var body: Node {
        Input(
            .class("find scripted"), .type("search"), .data("find"), .label(Phrase("Search")),
            Attribute("placeholder", Phrase("Search")), Attribute("autocomplete", "off"))
    }
}
