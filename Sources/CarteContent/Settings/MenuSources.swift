import CarteFiles

/// A file of the menu that `carte pull` fetches.
package struct HostedFile {
    /// The file's path within the content folder.
    package let path: String
    package let address: String
    package let position: Position
}

extension ContentReader {
    /// The `sources` of site.json.
    package func sources() -> [HostedFile] {
        let reader = Reader(diagnostics: diagnostics)
        let written = siteValue?.members?.first { $0.key.keyForm == SiteKey.sources.rawValue }
        let example = #"addresses by file, such as {"menu/lunch.csv": "https://…"}"#
        return reader.entries(written?.value, example).compactMap { entry in
            let parts = entry.key.split(separator: "/", omittingEmptySubsequences: false)
            let isInMenu = parts.count > 1 && parts[0] == "menu"
            guard isInMenu || entry.key == ShopWorkbook.fileName,
                entry.key == entry.key.withoutControls,
                !parts.contains(where: { $0.isEmpty || FolderListing.isLitter(String($0)) }),
                MenuFile.endings.contains(entry.key.fileExtension)
            else {
                diagnostics.error(
                    "\(entry.key.quoted) is not a name for a menu file. Write it like menu/lunch.csv, or shop.xlsx for the whole shop",
                    at: entry.position)
                return nil
            }
            let address = entry.value.scalar?.trimmed ?? ""
            guard let link = WebLink(address), link.isSecureWithoutLogin
            else {
                diagnostics.error(
                    "this must be an address that starts with https://, with no password in it",
                    at: entry.value.position)
                return nil
            }
            return HostedFile(path: entry.key, address: address, position: entry.value.position)
        }
    }
}
