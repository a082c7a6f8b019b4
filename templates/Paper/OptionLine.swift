import CarteSite

/// A group's choices in a line, the free ones first: "All with Rice or Chips; Noodles +$0.50".
struct OptionLine: Component {
    /// Which dishes of its category have the group.
    enum Reach { case one, some, all }

    let options: PrintedOptions
    let key: AllergenKey
    let shop: Shop
    let reach: Reach
    /// On the screen, the id of a dish that has the group. The script strikes out the choices that
    /// are sold out for that dish.
    let followedDish: String?

    var body: Node {
        let free = options.choices.filter(\.price.isEmpty)
        let charged = options.choices.filter { !$0.price.isEmpty }
        Paragraph(
            .class("aside extras"), .data("choices-of", followedDish),
            .data("group-name", followedDish == nil ? nil : options.name)
        ) {
            Strong { label(hasFreeChoice: !free.isEmpty) }
            for (index, choice) in free.enumerated() {
                let isAlternative = index == free.count - 1 && options.rule.isEmpty
                index == 0 ? " " : isAlternative ? " " + shop.say(Phrase("or")) + " " : shop.comma
                words(for: choice)
            }
            for (index, choice) in charged.enumerated() {
                index > 0 ? shop.comma : free.isEmpty ? " " : shop.comma == ", " ? "; " : "؛ "
                words(for: choice)
            }
            if !options.rule.isEmpty { Emphasis { " (\(options.rule))" } }
        }
    }

    private func label(hasFreeChoice: Bool) -> String {
        switch reach {
        case .all where options.rule.isEmpty && hasFreeChoice && options.name.isSideDish:
            shop.say(Phrase("All with"))
        case .one, .all: options.name + ":"
        case .some:
            shop.say(
                Phrase(
                    "{options} for {dishes}:",
                    [
                        "options": options.name,
                        "dishes": options.dishes.joined(separator: shop.comma),
                    ]))
        }
    }

    @NodeBuilder private func words(for choice: PrintedOptions.Choice) -> Node {
        if followedDish == nil {
            choice.name
        } else {
            Span(.data("choice-name", choice.name)) { choice.name }
        }
        Marks(text: key.marks(for: choice.allergens, areIncomplete: choice.hasUnknownAllergens))
        if !choice.price.isEmpty { Span(.class("surcharge")) { "\u{A0}" + choice.price } }
    }
}

extension String {
    /// "All with rice" reads well, and "All with mild" doesn't. The words are model-translated.
    fileprivate var isSideDish: Bool {
        let words = [
            "side", "with", "beilage", "accompagn", "acompa", "guarnici", "contorn", "bijgerecht",
            "dodat", "гарнир",
        ]
        return words.contains(where: lowercased().contains)
    }
}
