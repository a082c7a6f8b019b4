import CarteSite

/// The sheet in which choices are made. Menu, category and cart pages each need one.
public struct ItemSheet: Component {
    private var hasChoices = true

    /// Makes the sheet. A page needs only one, however many items it has.
    public init() {}

    /// Makes a sheet that leaves out the templates for choices if this shop has none.
    init(shop: Shop) { hasChoices = shop.hasChoices }

    /// A closed dialog with a blank form.
    public var body: Node {
        Dialog(.class("sheet"), .data("sheet"), .aria("labelledby", "sheet.title")) {
            Div {
                Div(.class("picture"), .slot("picture"))
                Div(.class("sheet-head")) {
                    H2(.id("sheet.title"), .slot("title")) { Phrase("Menu") }
                    ActionButton(.close, Phrase("Close"), hook: .data("close"))
                }
                Div(.class("intro"), .slot("about"))
                ItemForm()
            }
        }
        if hasChoices {
            Template(.data("template", "question")) { QuestionView(question: .blank) }
            Template(.data("template", "answer")) { AnswerView(question: .blank, answer: .blank) }
        }
    }
}
