/// A system whose exports Carte knows by their headers.
package enum Export: String {
    case loyverse = "Loyverse"
    case shopify = "Shopify"
    case square = "Square"
    case toast = "Toast"
    case airtable = "Airtable"

    package init?(_ table: Table) {
        let titles = table.header.titles
        let forms = Set(titles.map(ColumnNames.form))
        func has(_ wanted: String...) -> Bool { forms.isSuperset(of: wanted) }
        // Loyverse translates its titles, but always has the shop's name in brackets.
        let bracketed = titles.count { $0.hasSuffix("]") }
        let namesStore = bracketed > 1 || (bracketed == 1 && has("handle"))

        if has("variantprice") || has("urlhandle") || has("lineitemname") {
            self = .shopify
        } else if namesStore
            || has("handle", "soldbyweight") || has("receiptnumber", "receipttype")
        {
            self = .loyverse
        } else if has("itemname", "variationname") || has("token", "itemname")
            || has("pricepointname")
        {
            self = .square
        } else if has("baseprice", "guid") || has("baseprice", "modifier", "archived")
            || has("entitytype", "guid") || has("menuitem", "void", "grossprice")
        {
            self = .toast
        } else if table.rows.contains(where: { $0.cells.contains { $0?.scalar == "checked" } }) {
            self = .airtable
        } else {
            return nil
        }
    }

    package var finding: String { "Recognised an export from \(rawValue)" }
}
