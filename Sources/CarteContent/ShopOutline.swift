import CarteSite

/// As much of a shop as can be read, even when its content has errors. `carte pull` compares the
/// outlines from before and after a change.
package struct ShopOutline {
    package let shop: Shop
    /// Each setting as text, by its path in lower case, such as `ordering.send.whatsapp`.
    package let settings: [String: String]

    /// What an owner calls the setting at this path.
    package static func title(ofSetting path: String) -> String {
        ["ordering.pay": "Ways to pay", "ordering.kitchen.printers": "Printers"][path]
            ?? SheetKind(rawValue: path)?.title ?? SettingPath.title(of: path)
    }
}

extension ContentReader {
    /// Reads the shop's outline without reporting any diagnostics.
    package func outline() -> ShopOutline {
        diagnostics.quietly {
            let main = mainEdition()
            var settings: [String: String] = [:]
            func add(_ value: Value, at path: [String]) {
                let isWhole = ["hours", "sources", "pay"].contains(path.last) || path.count > 2
                guard let members = value.members, !isWhole, path.isEmpty || !members.isEmpty else {
                    let text = value.scalar?.trimmed ?? CellWriter.yaml(value)
                    if !value.isNull { settings[path.joined(separator: ".")] = text }
                    return
                }
                for member in members { add(member.value, at: path + [member.key.keyForm]) }
            }
            if let siteValue { add(siteValue, at: []) }
            return ShopOutline(
                shop: shop(of: writtenContent(main), in: main, main: main), settings: settings)
        }.result
    }

    /// Records why each of these photo links could not be fetched, so that the build can report the
    /// reason at the link's cell.
    package func noteUnfetchedPhotos(_ reasons: [String: String]) {
        pictures.linkFailures = reasons
    }
}
