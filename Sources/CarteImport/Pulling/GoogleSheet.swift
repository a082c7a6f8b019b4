import CarteContent

/// Turns the link that an owner copies from Google Sheets into that of the sheet's file.
enum GoogleSheet {
    /// The address of the photo behind a Google Drive sharing link, which itself leads to a web
    /// page.
    static func photoAddress(for address: String) -> String {
        guard let link = WebLink(address), link.host == "drive.google.com",
            let match = link.path.prefixMatch(of: #/\/file\/d\/([\w-]+)/#)
        else { return address }
        return "https://drive.google.com/uc?export=download&id=\(match.1)"
    }

    /// The address that exports a sheet as a file. An address that isn't a sheet's is returned
    /// unchanged.
    static func fileAddress(for address: String, ending: String) -> String {
        guard let link = WebLink(address), link.host == "docs.google.com",
            let match = link.path.wholeMatch(
                of:
                    #/\/spreadsheets(?:\/u\/\d+)?\/d\/(e\/)?([\w-]+)(?:\/(?:edit|view|htmlview|pubhtml)?)?/#
            )
        else { return address }
        let file = match.1 == nil ? "\(match.2)/export?format=" : "e/\(match.2)/pub?output="
        // A workbook holds all the sheets.
        let sheet = ending == "xlsx" ? nil : address.firstMatch(of: #/[?&#]gid=(\d+)/#)?.1
        return "https://docs.google.com/spreadsheets/d/\(file)\(ending)"
            + (sheet.map { "&gid=\($0)" } ?? "")
    }
}
