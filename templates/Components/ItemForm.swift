import CarteSite

/// An item's choices, note, quantity and add button.
public struct ItemForm: Component {
    private static let noteField = Label(.class("field scripted")) {
        Span { Phrase("Note for the kitchen") }
        Input(
            .type("text"), .data("note"), Attribute("maxlength", "140"),
            Attribute("autocomplete", "off"))
    }

    private var id: String?
    private var questions = Node.empty
    private var stepper = Node.empty
    private var price = ""
    private var isSoldOut = false
    private var isMarketPrice = false

    /// The form for one item, with its defaults chosen.
    public init(shop: Shop, item: Item) {
        id = item.id
        questions = Node {
            for question in shop.questions(for: item) {
                shop.once(for: question) { QuestionView(question: question) }
            }
        }
        stepper = shop.once(for: item.quantity) { Stepper(range: item.quantity) }
        price = item.isMarketPrice ? "" : shop.format(item.price * item.quantity.lowerBound)
        isSoldOut = item.isSoldOut
        isMarketPrice = item.isMarketPrice
    }

    /// Makes the blank form of the sheet, which a script fills.
    init() { stepper = Stepper(range: 1...1).body }

    /// The questions, the note, the quantity and the button.
    public var body: Node {
        Form(.class("item-form"), .data("item", id), .flag("novalidate")) {
            Div(.slot("questions")) { questions }
            Self.noteField
            Div(.class("actions scripted")) {
                Paragraph(
                    .class("problem"), .role("alert"), .slot("problem"), Attribute("tabindex", "-1")
                )
                stepper
                Button(
                    .class("button"), .type("submit"),
                    .flag("disabled", isSoldOut || isMarketPrice)
                ) {
                    Span(.slot("action")) { isSoldOut ? Phrase("Sold out") : Phrase("Add") }
                    Span(.data("amount", "line"), .aria("live", "polite")) { price }
                }
            }
        }
    }
}

/// One option group of an item's form.
struct QuestionView: Component {
    let question: Question

    var body: Node {
        Div(
            .class("question"), .data("group", question.id),
            .data("collapsed", if: !question.isShown)
        ) {
            Div {
                Fieldset {
                    Legend {
                        Span(.slot("name")) { question.name }
                        Small(.slot("hint")) { question.hint }
                    }
                    if question.isSearchable { AnswerFinder() }
                    Div(.class("answers"), .slot("answers")) {
                        if question.textLimit != nil { TypedAnswer(question: question) }
                        for answer in question.answers {
                            if answer.mostTimes > 1 {
                                CountedAnswer(question: question, answer: answer)
                            } else {
                                AnswerView(question: question, answer: answer)
                            }
                        }
                    }
                }
            }
        }
    }
}

/// A choice with a radio button or a tick box.
struct AnswerView: Component {
    let question: Question
    let answer: Question.Answer

    var body: Node {
        Label(.data("choice")) {
            Input(
                .type(question.inputType), .name(question.inputName),
                .value(answer.id),
                .flag("checked", answer.isChosen), .flag("disabled", answer.isDisabled))
            AnswerWords(answer: answer)
        }
    }
}

/// A quantity field between a minus and a plus button.
struct Stepper: Component {
    let range: ClosedRange<Int>

    var body: Node {
        Div(.class("stepper")) {
            ActionButton(.minus, Phrase("One fewer"), hook: .data("step", "-1"), look: nil)
            Input(
                .type("number"), .name("quantity"), .data("quantity"),
                .value(String(range.lowerBound)),
                Attribute("min", String(range.lowerBound)),
                Attribute("max", String(range.upperBound)),
                Attribute("inputmode", "numeric"), .label(Phrase("Quantity")))
            ActionButton(.plus, Phrase("One more"), hook: .data("step", "1"), look: nil)
        }
    }
}

extension Question {
    /// The `name` of the question's inputs. Nil for the blank question, which a script names.
    var inputName: String? { id.isEmpty ? nil : id }
}
