extension Reader {
    /// Whether the owner has taken this off the site, by either word for it.
    func isHidden(_ fields: Fields<some HasVisibility>) -> Bool {
        diagnostics.leniently {
            if fields[.hidden]?.saysHidden == true || fields[.visible]?.saysHidden == true {
                return true
            }
            return flag(fields[.hidden]) == true || flag(fields[.visible]) == false
        }
    }

    func isSoldOut(_ fields: Fields<some HasStock>) -> Bool {
        flag(fields[.soldOut]) == true
            || diagnostics.leniently { flag(fields[.available]) } == false
    }
}

extension Value {
    /// Whether this is one of the words that exports have in place of yes or no.
    var saysHidden: Bool {
        [
            "hidden", "unavailable", "private", "draft", "archived", "inactive", "disabled",
            "discontinued",
        ]
        .contains(scalar?.keyForm)
    }
}
