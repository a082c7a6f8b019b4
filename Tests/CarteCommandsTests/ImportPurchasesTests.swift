import TestSupport
import Testing

struct ImportPurchasesTests {
    private let workspace: Workspace

    init() throws { workspace = try Workspace(["menu/a.md": "## Tea — 2\n## Pie — 3"]) }

    private func importing(_ table: String, _ flags: String...) throws -> Workspace.Outcome {
        try workspace.write("till.csv", table)
        return workspace.run(
            [
                "import", "purchases", workspace.path("till.csv"), "--content",
                workspace.path("content"),
            ] + flags)
    }

    private func totals() throws -> [Int] {
        try workspace.snapshot("content/purchases").keys.sorted().flatMap { name in
            try workspace.figures(workspace.read("content/purchases/" + name)).figures.map(
                \.["total"].minorUnits)
        }
    }

    @Test(.enabled(if: Project.hasRealFiles, "the real files are not here"))
    func realSalesComeToTheirFigures() throws {
        #expect(
            workspace.carte("import", "menu", Project.realFiles + "/maven-menu_items.csv").code == 0
        )
        let outcome = workspace.carte(
            "import", "purchases", Project.realFiles + "/maven-order_details.csv")
        #expect(outcome.code == 0 && outcome.output.contains("12097 of 12234 rows"))
        let totals = try totals()
        #expect(totals.count == 5343 && totals.reduce(0, +) == 15_921_790)
        #expect(
            workspace.snapshot("content/purchases").count == 3 && workspace.check().errors == "")
    }

    @Test(arguments: ["2", "6"])
    func aPriceIsFoundToBeForTheUnitOrTheLine(price: String) throws {
        #expect(
            try importing(
                "Order,Date,Item,Qty,Price\n1,2026-03-14,Tea,3,\(price)\n1,2026-03-14,Scone,1,4\n"
            ).code == 0)
        #expect(try totals() == [1000])
    }

    @Test func cellsThatASpreadsheetRetypedAreUnderstood() throws {
        #expect(
            try importing("Order,Date,Item,Qty,Unit price\n7.0,46095.5,Scone,2.0,2.50E+00\n").code
                == 0)
        #expect(
            try workspace.read("content/purchases/till-2026-03.json").contains(
                #""id":"7","date":"2026-03-14T12:00""#))
        #expect(try totals() == [500])
    }

    @Test(arguments: [
        ("Qty,Unit price,Discount %", "5,4.00,10", 1980), ("Qty,Tax,Total", "1,0.40,4.40", 440),
        ("Qty,Tax,Total", "1,0.40,4.00", 440),
        ("Qty,Gross Sales,Discounts", "-1,-$4.00,$0.50", -385),
        ("Price,Status", "4,Paid\n2,2026-03-14,Latte,9,Voided", 440),
    ])
    func aReceiptComesToWhatWasPaid(titles: String, cells: String, paid: Int) throws {
        try workspace.write(
            "content/site.json",
            #"{"name": "S", "currency": "USD", "taxes": [{"name": "Tax", "rate": 10}]}"#)
        #expect(try importing("Order,Date,Item,\(titles)\n1,2026-03-14,Latte,\(cells)\n").code == 0)
        #expect(try totals() == [paid])
    }

    @Test func aDoubtStopsAndNamesItsFlag() throws {
        let table = "Order,Date,Item,Qty,Price\n1,04/09/2026,Scone,2,4\n"
        #expect(try importing(table).errors.contains("--dates day-first"))
        #expect(try importing(table, "--dates", "day-first").errors.contains("--prices unit"))
        #expect(!workspace.exists("content/purchases"))
        #expect(try importing(table, "--dates", "day-first", "--prices", "total").code == 0)
        #expect(try totals() == [400] && workspace.exists("content/purchases/till-2026-09.json"))
    }

    @Test func contactDetailsAreDroppedAndReceiptsAreUnlisted() throws {
        #expect(
            try importing(
                "Receipt;Datum;Name;Artikel;Email\n#7;14.03.2026 12:30;A Customer;Pie;a@example.com\n"
            ).code
                == 0)
        let text = try workspace.read("content/purchases/till-2026-03.json")
        #expect(!text.contains("Customer") && !text.contains("example.com"))
        #expect(text.contains(#/"slug":"\w{20}","listed":false/#))
        try workspace.write("content/menu/a.md", "## Pie — 9")
        #expect(try totals() == [300])
    }

    @Test func importingAgainAddsOnlyWhatIsNew() throws {
        let first = "Order,Date,Item\n1,2026-03-14,Tea\n"
        for _ in 0..<2 { #expect(try importing(first).code == 0) }
        let before = try workspace.read("content/purchases/till-2026-03.json")
        #expect(try importing(first + "1,2026-03-15,Pie\n").output.contains("Skipped 1 purchase"))
        #expect(try totals().sorted() == [200, 300])
        #expect(try importing(first, "--force").code == 0)
        #expect(
            try workspace.read("content/purchases/till-2026-03.json") == before
                && workspace.check().code == 0)
    }
}
