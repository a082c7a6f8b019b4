import CarteSite

/// The menu on both sides of a landscape sheet, to fold in three like a letter.
struct FlyerPage: Component {
    let shop: Shop

    var body: Node {
        let key = AllergenKey(shop: shop)
        PrintButton(current: .flyer)
        Paragraph(.class("print-bar")) {
            Phrase("Print in landscape, on both sides, flipped on the short edge.")
        }
        Article(.class("leaves flyer"), .data("flyer")) {
            // The outside has the flap, the back and the front.
            Div(.class("leaf columns"), .data("leaf")) {
                Div(.data("column"))
                Div(.data("column"))
                Div(.class("front-panel")) {
                    if let cover = shop.appearance.cover {
                        cover.image(sizes: "20rem", isLazy: false)
                    }
                    PaperTitle(shop: shop)
                    Div(.class("paper-facts"), .data("for-the-back")) { PaperContact(shop: shop) }
                    OrderCode(shop: shop)
                }
            }
            Div(.class("leaf columns"), .data("leaf")) {
                Div(.data("column")) {
                    PrintedCourses(shop: shop, key: key)
                    Div(.class("dish")) { PaperKey(shop: shop, key: key) }
                }
                Div(.data("column"))
                Div(.data("column"))
            }
        }
    }
}
