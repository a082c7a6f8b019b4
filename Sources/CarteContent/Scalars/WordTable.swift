/// Builds the tables in which the words that owners write are looked up.
package enum WordTable {
    /// Maps each word, in the form that `ColumnNames.form` gives, to the meaning of its list.
    /// - Parameter lists: Each meaning with its words, which spaces separate.
    package static func make<Meaning>(_ lists: [(meaning: Meaning, words: String)]) -> [String:
        Meaning]
    {
        var table: [String: Meaning] = [:]
        for list in lists {
            for word in list.words.words {
                let form = ColumnNames.form(word)
                if table[form] == nil { table[form] = list.meaning }
            }
        }
        return table
    }
}
