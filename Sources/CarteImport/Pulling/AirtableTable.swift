import CarteContent
import CarteSite
import Foundation

/// Fetches all pages of an Airtable table, and writes them as CSV.
struct AirtableTable {
    static let tokenName = "AIRTABLE_TOKEN"
    private static let billingError = "PUBLIC_API_BILLING_LIMIT_EXCEEDED"
    /// A page holds a hundred records.
    private static let mostPages = Limits.items / 100
    /// Airtable allows five requests a second.
    private static let pause = 0.21

    private let address: String

    /// Fails for an address that isn't Airtable's, so that no other host ever gets the token.
    init?(_ written: String, environment: [String: String]) {
        guard let link = WebLink(written) else { return nil }
        // Tests may name a stand-in for the API, but only on this machine.
        let standIn = environment["CARTE_AIRTABLE_API"].flatMap(WebLink.init).flatMap {
            $0.isLoopback ? $0 : nil
        }
        let api = standIn?.origin ?? "https://api.airtable.com"
        let request: String
        if link.origin == "https://api.airtable.com" {
            request = String(written.dropFirst(link.origin.count).prefix { $0 != "#" })
        } else if link.origin == "https://airtable.com",
            let match = link.path.prefixMatch(of: #/\/(app\w+\/tbl\w+)(?:\/(viw\w+))?/#)
        {
            request = "/v0/\(match.1)" + (match.2.map { "?view=\($0)" } ?? "")
        } else {
            return nil
        }
        // Cells are requested as text, since a linked record then comes as its name, not its id.
        let asText = "cellFormat=string&timeZone=UTC&userLocale=en-gb"
        address = api + request + (request.contains("?") ? "&" : "?") + asText
    }

    /// - Parameter earlier: The file that the last pull wrote.
    func csv(curl: Curl, token: String?, earlier: [UInt8]?) throws(Fault) -> [UInt8] {
        guard let token = token?.trimmed, !token.isEmpty,
            token.utf8.allSatisfy({ (0x2D...0x7A).contains($0) && $0 != UInt8(ascii: "\\") })
        else {
            throw Fault(
                "Airtable needs a personal access token. Put it in the variable \(Self.tokenName)")
        }
        var records: [[Value.Member]] = []
        var query = ""
        for _ in 0..<Self.mostPages {
            let page = try Self.page(in: curl.fetch(address + query, token: token))
            records += page["records"]?.elements?.compactMap { $0["fields"]?.members } ?? []
            guard let offset = page["offset"]?.scalar else {
                return Self.csv(of: records.filter { !$0.isEmpty }, earlier: earlier)
            }
            query =
                "&offset="
                + (offset.addingPercentEncoding(withAllowedCharacters: .alphanumerics) ?? "")
            Thread.sleep(forTimeInterval: Self.pause)
        }
        throw Fault(
            "the table has more than the limit of \(Limits.items) records. "
                + "Use the link of a view that has fewer")
    }

    private static func page(in reply: Curl.Reply) throws(Fault) -> Value {
        if [401, 403, 404].contains(reply.status) {
            throw Fault(
                "Airtable refused (\(reply.status)). Check the address, and that the token in "
                    + "\(tokenName) has access to this base, and the scope data.records:read")
        }
        if reply.status != 200,
            String(decoding: reply.body, as: UTF8.self).contains(Self.billingError)
        {
            throw Fault(
                "this month's calls to Airtable are used up (\(Self.billingError)). Its free plan allows 1,000. "
                    + "Wait for next month, pay for more, or move the table to Google Sheets")
        }
        guard reply.status == 200 else {
            throw Fault("Airtable answered with error \(reply.status). Try again later")
        }
        let diagnostics = Diagnostics()
        guard let page = diagnostics.json(diagnostics.add("", bytes: reply.body)),
            page["records"]?.elements != nil
        else {
            throw Fault("Airtable's answer was cut short, or is not a list of records. Try again")
        }
        return page
    }

    private static func csv(of records: [[Value.Member]], earlier: [UInt8]?) -> [UInt8] {
        guard !records.isEmpty else { return [] }
        let rows = records.map {
            Dictionary($0.map { ($0.key, text(of: $0.value)) }) { first, _ in first }
        }
        var seen: Set<String> = []
        // Columns of attachments are left out, since their addresses expire within hours.
        let fields = records.joined().map(\.key).filter { seen.insert($0).inserted }.filter {
            field in
            !rows.contains { $0[field]?.contains("airtableusercontent.com") == true }
        }
        // Airtable omits unticked boxes, and so omits a whole column once none of its boxes is
        // ticked.
        let ticks = fields.filter { field in
            rows.allSatisfy { [nil, "checked"].contains($0[field]) }
        }
        let cleared = tickColumns(in: earlier).filter { !fields.contains($0) }
        let titles = fields + cleared
        let lines =
            [titles]
            + rows.map { row in
                titles.map {
                    ticks.contains($0) || cleared.contains($0)
                        ? (row[$0] == nil ? "no" : "yes") : row[$0] ?? ""
                }
            }
        return Array(lines.map { $0.map(quoted).joined(separator: ",") + "\n" }.joined().utf8)
    }

    private static func tickColumns(in file: [UInt8]?) -> [String] {
        let source = Diagnostics().add("", bytes: file ?? [])
        guard let table = try? CSVTable(source, isTitle: MenuColumns.isTitle).table() else {
            return []
        }
        return table.header.titles.enumerated().filter { column, _ in
            table.rows.allSatisfy { ["yes", "no"].contains($0.text(column)) }
        }.map(\.element)
    }

    private static func text(of value: Value) -> String {
        value.scalar ?? value.elements?.map(text).joined(separator: ", ") ?? value["url"]?.scalar
            ?? (value.asFlag == true ? "checked" : "")
    }

    private static func quoted(_ cell: String) -> String {
        let needsQuotes = cell.utf8.contains(where: ",;|\t\"\r\n".utf8.contains)
        return needsQuotes ? "\"" + cell.replacing("\"", with: "\"\"") + "\"" : cell
    }
}
