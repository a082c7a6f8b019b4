/// The rule for one field of the checkout: when it is asked, and what counts as an answer.
package struct FieldRule: Sendable {
    /// What counts as an answer.
    package enum Answer: String, Sendable {
        /// Any visible character.
        case text
        /// Three digits or more.
        case phone
        /// A letter or a digit.
        case code

        func isGiven(by text: String) -> Bool {
            let scalars = text.oneLine.unicodeScalars
            return switch self {
            case .text: scalars.contains { $0 != " " && !$0.properties.isDefaultIgnorableCodePoint }
            case .phone: scalars.count { $0.properties.generalCategory == .decimalNumber } >= 3
            case .code: scalars.contains(where: \.isLetterOrNumber)
            }
        }
    }

    package let id: String
    /// The ways of ordering that ask for this field.
    package let modes: [OrderMode]
    package let answer: Answer
    package var isOptional = false
    /// The allowed answers, for a field that the customer picks from a list. Nil for a typed field.
    package var choices: [String]?

    package init(id: String, modes: [OrderMode], answer: Answer) {
        self.id = id
        self.modes = modes
        self.answer = answer
    }

    func isAnswered(by text: String) -> Bool {
        isOptional || (choices?.contains(text) ?? answer.isGiven(by: text))
    }
}
