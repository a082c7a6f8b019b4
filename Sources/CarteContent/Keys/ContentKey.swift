/// The keys that one kind of object in the content may have. The readers, the suggestions in
/// messages and the JSON Schemas are all derived from them.
package protocol ContentKey: RawRepresentable<String>, CaseIterable, Hashable, Sendable {
    static var table: KeyTable { get }
    /// The JSON Schema of this key's value.
    var schema: Schema { get }
}

// Each protocol below names keys that several kinds of object share, so that one function can read
// them for all.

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

protocol HasDishes: ContentKey {
    static var categories: Self { get }
    static var items: Self { get }
}

protocol HasExcept: HasDishes {
    static var except: Self { get }
}

protocol HasDeliveryTerms: ContentKey {
    static var fee: Self { get }
    static var minimum: Self { get }
    static var freeAbove: Self { get }
    static var postcodes: Self { get }
}

protocol HasPortion: ContentKey {
    static var percent: Self { get }
    static var amount: Self { get }
}
