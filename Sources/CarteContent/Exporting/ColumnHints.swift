/// The guide, hints, drop-down lists and column widths of an exported workbook.
enum ColumnHints {
    static let guide = [
        "This workbook is your whole shop. Change a cell, and the site follows when it is next published.",
        "Menu has a row for each dish. Change a price, mark a dish as sold out, or add a row.",
        "Shop has your name, your address, and the ways to order.",
        "Hours has your week. For a holiday, add a row with the date, and write closed.",
        "Options has choices such as toppings. Offers has set meals, happy hours and codes.",
        "For a photo, put a picture into the dish's Photo cell.",
        "Point at a column's title, or tap it, to see what goes there.",
        "Keep the names of the sheets and their titles. If a cell can't be read, Carte names it, and the site stays as it was.",
    ]

    static let size = "The price in this size. Leave it blank where there is no such size."
    static let translation = "The translation. If blank, customers see the original."
    static let category =
        "This applies to the whole category. Write it in one of the category's rows."

    static let shared = [
        "id":
            "A short name for web addresses and recorded orders. If blank, it is made from the name. If you fill it in, renaming doesn't change the address.",
        "description": "A line or two for customers. Put *stars* around words for italics.",
        "image":
            "Put a picture in or over this cell. You can also give an https link, or the name of a file in images/.",
        "allergens":
            "Such as gluten, milk, nuts. Write none if there are none. If blank, they count as unknown.",
        "mayContain": "Allergens of which there may be traces.",
        "soldOut": "With yes, it is shown but can't be ordered.",
        "hidden": "With yes, it is left off the site.",
        "hours":
            "Only at these times, like Mon-Fri 12:00-14:00, Friday, or 2027-02-14. Leave it blank for all times.",
        "modes": "Only for pickup, delivery or table. Leave it blank for all three.",
        "when": "Only with this choice, like Size: Large.",
    ]

    static let menu = [
        "section": "A heading over several categories, such as Food or Drinks.",
        "category":
            "The heading that the dish stands under. Categories appear in the order of their first rows.",
        "number": "The dish's number on the menu, such as 37.",
        "name": "The dish's name.",
        "price":
            "Such as 7.50, or market price. For sizes, add columns such as Small and Large, or write Small 7.50 / Large 10.50.",
        "size": "The one size that it comes in, such as 0.5 l.",
        "diets": "Such as vegetarian, vegan or halal.",
        "options":
            "Groups from the Options sheet, like Toppings, Crust. Or write one here, like Side: Rice / Chips / Noodles +0.50.",
        "taxes":
            "A tax from the Taxes sheet, by its name or its rate. If blank, the default tax applies.",
        "station":
            "Where it is made, such as bar. A printer or a board can show just those dishes.",
        "leadMinutes": "How far ahead it must be ordered, like 3 hours or 2 days.",
        "min": "The fewest that can be ordered.",
        "max": "The most that can be ordered.",
        "step": "It is sold in multiples of this, such as 6.",
        "spice": "From 0 for not spicy to 3.",
        "badges": "Short labels, such as New.",
        "calories": "In kcal.",
        "additives": "Words, or the codes that the Shop sheet explains.",
        "deposit": "Charged for each one, on top of the price.",
        "fixed": "A choice that you make for the customer, like Sugar: Full.",
        "without": "Choices that this dish doesn't have, like Toppings: Ham / Egg.",
        "oldIDs": "Ids that the dish had before. Links to its old pages keep working.",
    ]

    static let options = [
        "group":
            "The group's name, such as Toppings. Leave it blank to continue the group above.",
        "choice": "One thing that a customer can choose.",
        "price": "What the choice adds to the price. Leave it blank if it adds nothing.",
        "allergens":
            "What the choice adds, such as milk. If blank, it adds none. Write unknown if you aren't sure.",
        "min":
            "The fewest choices. Write 0 if the group is optional, since blank means 1. Write it in the group's first row.",
        "max": "The most choices. Write it in the group's first row.",
        "free":
            "How many choices are free, starting with the cheapest. Write it in the group's first row.",
        "default": "With yes, it is chosen to begin with.",
        "unless": "It can't be ordered together with this choice, like Temperature: Hot.",
        "per":
            "Write line to add the price only once, even if the customer orders several of the dish.",
        "repeat": "How often each choice of the group may be taken.",
        "choiceRepeat": "How often this choice may be taken.",
        "text": "Lets the customer type an answer. Write the most characters allowed, such as 40.",
        "from": "The choices are the dishes of this category.",
        "charge": "What is added for the chosen dishes: none, dearest or average.",
        "groupPrice": "The price of each choice that has none of its own.",
        "groupID": "The group's name in recorded orders. If blank, it is made from the name.",
    ]

    static let offers = [
        "name": "As the menu and the receipt show it.",
        "dishes":
            "Dishes or categories. A comma means or, and + joins the parts of a deal: Soup + Drinks. Two of a kind: 2 x Pizza. Leave it blank for the whole menu.",
        "except": "Dishes or categories to leave out.",
        "price": "What the dishes cost together.",
        "percent": "Such as 10%.",
        "amount": "Taken off once in an order.",
        "free": "How many of the deal's dishes are free, starting with the cheapest.",
        "cheapest":
            "How many of the deal's dishes get the percentage off, starting with the cheapest.",
        "freeDelivery": "With yes, there is no delivery fee.",
        "minimum": "The order must come to at least this.",
        "times": "How often one order can get the deal.",
        "code":
            "What the customer has to type. It is not secret: anybody can find it in the site's files.",
        "cap": "The most that a percentage takes off.",
        "stacks": "With yes, it also reduces what another offer has reduced.",
        "sets": "Only for a deal whose dishes are too complex for the Dishes column.",
        "on": "Only for a discount whose dishes are too complex for the Dishes column.",
    ]

    static let hours = [
        "days":
            "Such as Tue-Fri, 2027-12-25, or 2027-02-06 to 2027-02-14. You are closed on weekdays that aren't listed.",
        "open": "Such as 12:00-14:30, 17:00-22:00. Or write closed.",
        "note": "A reason that customers see, such as Winter break.",
    ]

    static let taxes = [
        "name": "As receipts show it.",
        "rate": "Such as 19%.",
        "default": "With yes, this tax applies to every dish, unless its Tax cell names another.",
    ]

    static let delivery = [
        "name": "The zone's name. Leave it blank if delivery is the same everywhere.",
        "postcodes":
            "Put commas between them. SW1* means all that start with SW1. Leave it blank to deliver anywhere.",
        "fee": "What delivery costs.",
        "minimum": "The smallest order that you deliver.",
        "freeAbove": "From this amount on, delivery is free.",
    ]

    static let translations = ["text": "A text of your shop, exactly as it is written there."]

    static let shop = [
        "setting":
            "The setting's name. For an advanced setting, write its path, such as ordering.kitchen.relay.",
        "value": "Leave it blank for a setting that you don't use.",
        "note": "For you alone. Carte doesn't read this column.",
    ]

    /// The hint for each setting, by its path. These settings get a row even if the shop doesn't
    /// use them.
    static let settings = [
        "name": "Your shop's name.",
        "description": "One sentence, for the menu and for search engines.",
        "currency": "Such as EUR, GBP or USD.",
        "language": "The language that you write in, such as en-GB or de.",
        "languages": "Further languages, such as de, fr. Then add columns such as Name (de).",
        "timeZone": "Such as Europe/Berlin, or just Berlin.",
        "address": "Where customers find you.",
        "phone": "Shown to customers.",
        "email": "Shown to customers.",
        "url": "The address of this site. The QR codes need it.",
        "ordering.send.whatsapp": "Orders go to this number. Give its country code.",
        "ordering.send.email": "Orders go to this address.",
        "pricing.taxIncluded": "With no, tax is added at checkout.",
        "ordering.pickup": "How long an order takes, such as 20 min. Or write no.",
        "ordering.delivery":
            "How long a delivery takes, such as 45 min. Fees are in the Delivery sheet.",
        "ordering.table": "How many tables can order, or their names.",
        "ordering.tips": "The tips to offer, such as 5%, 10%.",
        "announcement": "A line at the top of the menu.",
        "ordering.paused": "Write yes, or a message, to stop all orders.",
        "ordering.kitchen": "With yes, the site has a board for your staff at kitchen/.",
        "logo": "Put a picture in or over the cell beside this.",
        "cover": "A wide picture for the top of the menu.",
        "look": "classic, modern or bold.",
        "accent": "Such as #b4451f.",
        "format": "The version of this workbook's layout. Leave it as it is.",
    ]

    private static var yesOrNo: SheetDraft.DropDown { .words(["yes", "no"]) }

    /// The drop-down lists, by a column's key or a setting's path.
    static var dropDowns: [String: SheetDraft.DropDown] {
        let flags =
            "soldOut hidden default freeDelivery stacks pricing.taxIncluded ordering.paused ordering.kitchen"
            .words
        return Dictionary(uniqueKeysWithValues: flags.map { ($0, yesOrNo) }).merging([
            "modes": .words(["pickup", "delivery", "table"]),
            "look": .words(["classic", "modern", "bold"]),
            "diets": .words(["vegetarian", "vegan", "halal"]),
            "taxes": .firstColumn(ofSheet: SheetKind.taxes.title),
            "options": .firstColumn(ofSheet: SheetKind.options.title),
        ]) { first, _ in first }
    }

    /// Minimum column widths in characters, so that an empty column has room for what will be
    /// typed.
    static let leastWidths = [
        "name": 18, "description": 36, "allergens": 18, "options": 16, "hours": 20, "image": 14,
        "dishes": 28,
        "except": 14, "days": 26, "open": 26, "note": 24, "postcodes": 28, "group": 16,
        "choice": 20,
        "category": 12, "diets": 12, "taxes": 10, "code": 10, "value": 36,
    ]
}
