import CarteSite

/// A link to another site. It sends no referrer, so that site doesn't learn which page it was on.
struct OutsideLink: Component {
    let url: String
    let title: String
    var look: String?

    var body: Node {
        Link(.class(look), .href(outside: url), Attribute("rel", "noreferrer")) { title }
    }
}

/// The week's opening hours. A script adds the special days that are coming up.
struct HoursList: Component {
    let shop: Shop

    var body: Node {
        Terms(.class("hours"), .data("hours", shop.hasSpecialDays ? "" : nil)) {
            for (days, times) in shop.openingHours {
                Term { days }
                Definition { times }
            }
        }
    }
}

/// The phone number, the email address and the shop's pages elsewhere.
struct ContactLinks: Component {
    let profile: Profile

    var body: Node {
        if let phone = profile.phone, let link = profile.phoneLink {
            Link(.href(outside: link), Attribute("dir", "ltr")) { phone }
        }
        if let email = profile.email, let link = profile.emailLink {
            Link(.href(outside: link)) { email }
        }
        for link in profile.links { OutsideLink(url: link.url, title: link.name) }
    }
}
