import Testing

@testable import CarteCommands
@testable import CarteImport

struct HostingTests {
    @Test(arguments: [
        ("d/A-1/edit?usp=sharing#gid=7", "csv", "d/A-1/export?format=csv&gid=7"),
        ("u/0/d/A/edit?gid=7", "xlsx", "d/A/export?format=xlsx"),
        ("d/e/2PACX-1/pubhtml?gid=0&single=true", "csv", "d/e/2PACX-1/pub?output=csv&gid=0"),
        ("d/e/2PACX-1/pub?output=tsv", "tsv", "d/e/2PACX-1/pub?output=tsv"),
    ])
    func aCopiedLinkLeadsToTheSheetsFile(link: String, ending: String, file: String) {
        let sheets = "https://docs.google.com/spreadsheets/"
        #expect(GoogleSheet.fileAddress(for: sheets + link, ending: ending) == sheets + file)
    }

    @Test(arguments: [
        "https://api.airtable.com.example/v0/appA/tblB",
        "https://api.airtable.com:8443/v0/appA/tblB",
        "http://api.airtable.com/v0/appA/tblB", "https://other.example/api.airtable.com",
    ])
    func noOtherHostIsTakenForAirtable(address: String) {
        #expect(AirtableTable(address, environment: [:]) == nil)
    }

    @Test func aSiteNearCloudflaresLimitIsWarned() {
        #expect(Host.warning(forFileCount: 17_999) == nil)
        #expect(Host.warning(forFileCount: 18_000)?.contains("20000") == true)
    }
}
