import CarteSite

/// The menu for a table, on A4 or Letter. A script makes as many leaves of this one as it needs.
struct PrintPage: Component {
    let shop: Shop

    var body: Node {
        let key = AllergenKey(shop: shop)
        PrintButton(current: .print)
        Article(.class("leaves"), .data("leaves")) {
            Div(.class("leaf"), .data("leaf")) {
                Div(.class("paper-head"), .data("first-only")) {
                    PaperTitle(shop: shop)
                    Div(.class("paper-facts")) {
                        PaperContact(shop: shop)
                        OrderCode(shop: shop)
                    }
                }
                Div(.class("columns")) {
                    Div(.data("column")) { PrintedCourses(shop: shop, key: key) }
                    Div(.data("column"))
                }
                PaperKey(shop: shop, key: key)
            }
        }
    }
}
