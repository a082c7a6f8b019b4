import CarteCommands
import CarteSite
import CarteTemplates

var theme = Theme.standard
theme.cart = { PlainCart(shop: $0).body }
Carte.main(theme: theme)
