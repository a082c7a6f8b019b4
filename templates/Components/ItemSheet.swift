import CarteSite

/// The sheet in which choices are made. Menu, category and cart pages each need one.
public struct ItemSheet: Component {
    /// A page needs one sheet, however many items it has.
    public init() {}

    /// A closed dialog with a blank form.
    public var body: Node {
        Dialog(.class("sheet"), .data("sheet"), .aria("labelledby", "sheet.title")) {
            Div {
                Button(
                    .class("round dismiss"), .type("button"), .data("close"),
                    .label(Phrase("Close"))
                ) {
                    Icon(.close)
                }
                Div(.class("picture"), .slot("picture"))
                Div(.class("intro")) {
                    H2(.id("sheet.title"), .slot("title")) { Phrase("Menu") }
                    Div(.slot("about"))
                }
                ItemForm()
            }
        }
        Template(.data("template", "question")) { QuestionView(question: .blank) }
        Template(.data("template", "answer")) { AnswerView(question: .blank, answer: .blank) }
    }
}
