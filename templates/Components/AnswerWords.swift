import CarteSite

/// A choice's name, allergens and price, and the reason when it can't be had.
struct AnswerWords: Component {
    let answer: Question.Answer

    var body: Node {
        Span {
            Span(.slot("name")) { answer.name }
            Small(.slot("allergens")) { answer.allergens }
        }
        Small(.slot("reason")) { answer.reason }
        Span(.slot("price")) { answer.price }
    }
}
