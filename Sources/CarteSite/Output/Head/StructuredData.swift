/// The shop and its menu in the vocabulary of schema.org.
extension Shop {
    /// The shop as a schema.org restaurant. On the menu's page it includes the menu, and on the
    /// front page it links to the menu.
    func restaurantData(on route: Route) -> JSON {
        let picture = frontPage?.picture ?? appearance.cover ?? appearance.logo
        return [
            "@context": Self.context,
            "@type": "Restaurant",
            "name": .text(name),
            "description": profile.description.map(JSON.text),
            "url": url(of: .home).map(JSON.text),
            "image": picture.flatMap(url).map(JSON.text),
            "telephone": profile.phone.map(JSON.text),
            "email": profile.email.map(JSON.text),
            "sameAs": profile.links.isEmpty ? nil : .texts(profile.links.map(\.url)),
            "acceptsReservations": profile.bookingLink.map(JSON.text),
            "currenciesAccepted": .text(currency.code),
            "address": profile.postalAddress?.data,
            "openingHoursSpecification": profile.hours.map { .list($0.specifications) },
            "hasMenu": route == .menu ? menuData : url(of: .menu).map(JSON.text),
        ]
    }

    private var menuData: JSON {
        let sections = categories.map { section($0, withItems: fitsOnHomePage, isRoot: false) }
        return [
            "@type": "Menu", "inLanguage": .text(language.tag), "hasMenuSection": .list(sections),
        ]
    }

    func data(of category: Category) -> JSON { section(category, withItems: true, isRoot: true) }
    func data(of item: Item) -> JSON { menuItem(item, isRoot: true) }

    private static let context: JSON = "https://schema.org"
    private static let diets = [
        "vegan": "VeganDiet", "vegetarian": "VegetarianDiet", "gluten-free": "GlutenFreeDiet",
        "halal": "HalalDiet",
        "kosher": "KosherDiet",
    ]

    private func section(_ category: Category, withItems: Bool, isRoot: Bool) -> JSON {
        [
            "@context": isRoot ? Self.context : nil, "@type": "MenuSection",
            "name": .text(category.name),
            "description": category.description.map { .text($0.plainText) },
            "url": url(of: .category(category.id)).map(JSON.text),
            "hasMenuItem": withItems
                ? .list(category.items.map { menuItem($0, isRoot: false) }) : nil,
        ]
    }

    private func menuItem(_ item: Item, isRoot: Bool) -> JSON {
        let diets = item.diets.compactMap { Self.diets[$0.id].map { "https://schema.org/" + $0 } }
        return [
            "@context": isRoot ? Self.context : nil, "@type": "MenuItem", "name": .text(item.name),
            "description": item.description.map { .text($0.plainText) },
            "image": item.picture.flatMap(url).map(JSON.text),
            "suitableForDiet": diets.isEmpty ? nil : .texts(diets),
            "offers": !item.product.showsPrice
                ? nil
                : [
                    "@type": "Offer", "price": .text(currency.decimalString(item.price)),
                    "priceCurrency": .text(currency.code),
                    "availability": item.isSoldOut
                        ? "https://schema.org/OutOfStock" : "https://schema.org/InStock",
                ],
        ]
    }
}

extension PostalAddress {
    fileprivate var data: JSON {
        [
            "@type": "PostalAddress",
            "streetAddress": street.map(JSON.text),
            "addressLocality": city.map(JSON.text),
            "addressRegion": region.map(JSON.text),
            "postalCode": postcode.map(JSON.text),
            "addressCountry": country.map(JSON.text),
        ]
    }
}

extension Hours {
    /// The hours for schema.org. There, a closing time before the opening time means the next day,
    /// and 00:00 to 00:00 means closed.
    fileprivate var specifications: [JSON] {
        func specification(_ span: Span, day: String? = nil, date: Day? = nil) -> JSON {
            [
                "@type": "OpeningHoursSpecification", "dayOfWeek": day.map(JSON.text),
                "opens": .text(span.lowerBound.clockTime),
                "closes": .text(
                    span.upperBound == Self.minutesPerDay ? "23:59" : span.upperBound.clockTime),
                "validFrom": date.map { .text($0.iso) }, "validThrough": date.map { .text($0.iso) },
            ]
        }
        let days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
        return zip(days, week).flatMap { day, spans in spans.map { specification($0, day: day) } }
            + exceptions.sorted { $0.key < $1.key }.flatMap { date, spans in
                (spans.isEmpty ? [0..<0] : spans).map { specification($0, date: date) }
            }
    }
}
