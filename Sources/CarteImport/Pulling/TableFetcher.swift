import CarteContent
import CarteFiles
import CarteSite
import Foundation

/// Fetches one hosted file, and refuses an answer that isn't whole.
struct TableFetcher {
    let curl: Curl
    let isTrusted: Bool

    /// - Parameter earlier: The file that the last pull wrote.
    func fetch(_ source: HostedFile, earlier: [UInt8]?) throws(Fault) -> [UInt8] {
        let environment = ProcessInfo.processInfo.environment
        let ending = source.path.fileExtension
        let bytes: [UInt8]
        if let table = AirtableTable(source.address, environment: environment) {
            guard ending == "csv" else {
                throw Fault("an Airtable table is kept as CSV. End the name in .csv")
            }
            bytes = try table.csv(
                curl: curl, token: environment[AirtableTable.tokenName], earlier: earlier)
        } else {
            let reply = try curl.file(
                at: GoogleSheet.fileAddress(for: source.address, ending: ending))
            bytes = reply.body
            let check = TruncationCheck(bytes: bytes, earlier: earlier ?? [])
            if ["csv", "tsv"].contains(ending) { try check.refuseShortLastRow() }
            // JSON and workbooks can't be read unless they are whole.
            if !reply.hasMarkedEnd, !isTrusted, !["json", "xlsx"].contains(ending) {
                try check.refuseUnlessClearlyComplete()
            }
        }
        guard !bytes.allSatisfy(\.isBlank) else {
            throw Fault("the answer was empty. Check the table")
        }
        return bytes
    }

    /// Whether two downloads have the same contents. A workbook is zipped afresh for each download,
    /// so its cells and pictures are compared.
    static func haveSameContents(_ first: [UInt8], _ second: [UInt8]) -> Bool {
        guard first != second, Sheet.isWorkbook(first) else { return first == second }
        return contents(ofWorkbook: first) == contents(ofWorkbook: second)
    }

    private static func contents(ofWorkbook bytes: [UInt8]) -> [[String]]? {
        let diagnostics = Diagnostics()
        return diagnostics.sheets(in: Workbook.open(bytes, withHiddenSheets: true), path: "")?
            .flatMap { sheet in
                let rows = sheet.rows.map { row in
                    row.cells.map { cell in
                        cell.flatMap { diagnostics.paddedNumbers[$0.position] ?? $0.scalar } ?? ""
                    }
                        + [String(row.isBanner)]
                }
                let pictures = ((try? sheet.pictures()) ?? []).map {
                    "\($0.row) \($0.columns) \(SHA256($0.bytes ?? []).shortName)"
                }
                return [[sheet.title, String(sheet.isHidden)], pictures] + rows
            }
    }
}
