import CarteSite

/// The menu as it was read and checked: in the owner's own words, with no descriptions or pictures yet.
/// `Translator` makes each language's menu from it.
struct WrittenMenu {
    var categories: [Category] = []
    /// The descriptions and pictures that are still to be rendered, by category id and by item id.
    var categoryDescriptions: [String: Value] = [:]
    var itemMedia: [String: WrittenMedia] = [:]
    var hiddenItems: [Item] = []
    /// All hidden items and categories, even those with faults, since an offer may name them.
    var hiddenTargets: [DishNames.Target] = []
    /// The ids of items whose own faults are already reported.
    var faulty: Set<String> = []
    /// Whether a menu file couldn't be parsed.
    var isIncomplete = false

    /// - Parameter categories: This menu's categories, in the language that purchases are written in.
    func index(of categories: [Category]) -> MenuIndex {
        MenuIndex(
            categories: categories, hidden: hiddenItems, faulty: faulty, isIncomplete: isIncomplete)
    }
}

/// The description and the picture of an item or an offer, as written.
struct WrittenMedia {
    let description: Value?
    let image: Value?
}
