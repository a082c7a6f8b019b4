/// The keys that one kind of object in the content may have.
/// Reading, advice and the JSON Schemas all follow from them.
package protocol ContentKey: RawRepresentable<String>, CaseIterable, Hashable, Sendable {
    static var table: KeyTable { get }
    /// What editors are told of its value.
    var schema: Schema { get }
}

// Keys that several kinds of object have, and that are read alike.

package protocol HasName: ContentKey {
    static var name: Self { get }
}

package protocol HasID: ContentKey {
    static var id: Self { get }
}

package protocol HasVisibility: ContentKey {
    static var hidden: Self { get }
    static var visible: Self { get }
}

package protocol HasStock: ContentKey {
    static var soldOut: Self { get }
    static var available: Self { get }
}

package protocol HasAllergens: ContentKey {
    static var allergens: Self { get }
    static var mayContain: Self { get }
}

/// What items take from their category, and categories from their file.
package protocol HasInheritance: HasVisibility, HasStock {
    static var options: Self { get }
    static var taxes: Self { get }
    static var hours: Self { get }
    static var modes: Self { get }
    static var leadMinutes: Self { get }
    static var station: Self { get }
}

package protocol HasDishes: ContentKey {
    static var categories: Self { get }
    static var items: Self { get }
}

package protocol HasExcept: HasDishes {
    static var except: Self { get }
}

package protocol HasDeliveryTerms: ContentKey {
    static var fee: Self { get }
    static var minimum: Self { get }
    static var freeAbove: Self { get }
    static var postcodes: Self { get }
}

package protocol HasPortion: ContentKey {
    static var percent: Self { get }
    static var amount: Self { get }
}
