import CarteFiles
import CarteSite
import Foundation
import TestSupport
import Testing

@testable import CarteContent
@testable import CarteFormats
@testable import CarteImport

/// Feeds the parsers seeded mutations of good input.
/// None may crash, and each fault must have a message and a place.
/// `make fuzz` runs many more.
/// After a crash, the input is in the temporary folder as `carte-fuzz-<target>`.
struct FuzzTests {
    private static let runs = Int(ProcessInfo.processInfo.environment["FUZZ_RUNS"] ?? "") ?? 400
    private static let seed = UInt64(ProcessInfo.processInfo.environment["FUZZ_SEED"] ?? "") ?? 1

    private static let tokens = #"""
        " \ { } [ ] , : ; | - — / . .. # ## --- * ** & *a &a ![]( ) ( < > 0 1 9 00 999 -1 1e9 1e-9 99999999999999999999 0.005 \#
        null true yes € $ zł 元 ３ é ́ 👩‍🍳 \u \ud800 \u0000 am pm T Z +01:00 24:00 mon 2026-02-29 price when unless min max \#
        free size fixed quantity options default sep= = 0,
        """#.words.map { Array($0.utf8) } + [[0x0A], [0x20], [0x09], [0x0D], [0xFF], [0xC3]]

    private func fuzz(
        _ name: String, seeds: [String], runs: Int = runs,
        _ body: (Source, Diagnostics) throws -> Void
    )
        throws
    {
        var dice = Dice(seed: Self.seed)
        let last = open(NSTemporaryDirectory() + "/carte-fuzz-" + name, O_WRONLY | O_CREAT, 0o600)
        defer { close(last) }
        for _ in 0..<runs {
            var bytes = Array(dice.pick(seeds).utf8)
            for _ in 0..<dice.roll(1...4) {
                let start = dice.roll(0...bytes.count)
                let range = start..<min(bytes.count, start + dice.pick([0, 0, 1, 2, 8]))
                let copied = Array(
                    bytes.dropFirst(dice.roll(0...bytes.count)).prefix(dice.roll(0...30)))
                bytes.replaceSubrange(
                    range,
                    with: dice.pick([dice.pick(Self.tokens), dice.pick(Self.tokens), copied, []]))
            }
            #expect(
                pwrite(last, bytes, bytes.count, 0) == bytes.count
                    && ftruncate(last, bytes.count) == 0)
            guard let decoded = try? DecodedText(bytes) else { continue }
            let diagnostics = Diagnostics()
            try body(diagnostics.add("f", bytes: decoded.bytes), diagnostics)
            #expect(
                diagnostics.entries.allSatisfy { !$0.message.isEmpty && $0.position.offset >= 0 })
            #expect(diagnostics.entries.isEmpty || diagnostics.report.hasPrefix("f:"))
        }
    }

    private func fuzzMenus(_ ending: String, seeds: [String]) throws {
        let settings = ContentReader(
            folder: Project.fixtures + "/shops/diner/content", diagnostics: Diagnostics()
        )
        .mainEdition().settings
        try fuzz(ending, seeds: seeds) { source, diagnostics in
            let reader = Reader(diagnostics: diagnostics)
            let addresses = AddressBook(diagnostics: diagnostics)
            reader.prices = PriceParser(settings.money)
            let pictures = PictureLibrary(
                folder: ContentFolder("", diagnostics: diagnostics), diagnostics: diagnostics)
            let prose = ProseReader(reader: reader, pictures: pictures, addresses: addresses)
            let edition = Edition(settings: settings, prose: prose, mainLanguage: settings.language)
            let extras = SheetExtras(
                diagnostics: diagnostics, pictures: pictures,
                translations: SheetTranslations(diagnostics: diagnostics))
            let tables = MenuSheets(edition: edition, extras: extras, allowance: ItemAllowance())
            let menu = MenuReader(
                edition: edition,
                addresses: addresses, sharedGroups: NameIndex([]))
            menu.read(
                MenuFile(source, path: "a." + ending, tables: tables))
            let items = menu.finish().categories.flatMap(\.items)
            #expect(
                diagnostics.errorCount > 0
                    || items.allSatisfy { $0.price >= .zero && !$0.id.isEmpty })
        }
    }

    @Test func json() throws {
        try fuzzMenus(
            "json",
            seeds: [
                #"{"name":"A","items":[{"name":"T\u00e9","price":{"S":1.5,"L":"$2"},"quantity":{"min":2,"max":5}}]}"#,
                #"[{"name":"A","items":[{"name":"B","price":[{"when":{"i":"h"},"price":3},{"price":2e0}],"fixed":{"i":"h"},"#
                    + #""options":[{"id":"i","min":0,"max":2,"free":1,"choices":["h",{"name":"c","price":-1,"default":true}]}]}]}]"#,
            ])
    }

    @Test func markdownMenus() throws {
        try fuzzMenus(
            "md",
            seeds: [
                "---\nhours: 9:00-11:00\n---\n# A\n## B — S 1 / L 2,50\n![](x.svg) *c* [d](/e)\n- allergens: milk\n",
                "## B - 3\n> q\n\n- options: [&a {name: i, choices: [h, c]}]\n- quantity:\n    max: 4\n- without: {i: [h]}\n",
            ])
    }

    @Test func tables() throws {
        try fuzzMenus(
            "csv",
            seeds: [
                "T\n\nName;Size;Preis;Sold out\n\"A\"\"\";S;1,50;no\n;L;2;x\n",
                "Category,Item,hotM,30 cm,fixed\nA,B,1,-,{a: b}\n",
            ])
    }

    @Test func freeText() throws {
        try fuzz(
            "text",
            seeds: [
                "A:\n- **B** — c ($4.50)\n  d\n1. E ... S 1 / L 2\n",
                "# A\n| B | M |\n|--|--|\n| c | 2 |\n\n茶30元\n",
            ]
        ) {
            for (table, _) in FreeText.tables(in: TextLine.raw(in: $0), diagnostics: $1) {
                #expect(table.rows.count <= $0.bytes.count)
            }
        }
    }

    @Test func otherPeoplesFiles() throws {
        let files = [
            "json":
                #"{"allergens":"A Gluten","categories":[{"id":1,"name":{"en":"B"}}],"items":[{"name":"C","categoryId":1,"sizes":["S","L"],"price":[1,2],"allergens":"A"},["D 2"]]}"#,
            "options.json":
                #"{"items":[{"id":"a","name":"A","price":1,"modifier_group_ids":["g"],"addons":[{"name":"B","price":2}]},{"id":"c","name":"C","price":3,"modifier_ids":["g"]}],"modifiers":[{"id":"g","name":"G","min":1,"max":2,"repeatable":true,"item_ids":["c"]}]}"#,
            "gloria.json":
                #"{"restaurant_id":1,"categories":[{"menu_id":1,"name":"A","groups":[],"items":[{"name":"B","price":7,"sizes":[{"name":"S","price":0},{"name":"L","price":2,"groups":[{"name":"G","force_max":2,"options":[{"name":"C","price":0.7}]}]}]}]}]}"#,
            "blocks.csv":
                "SOUPS,,Price\nA,b c d e,1\nB,,2\nPIES,,Price,Price\nVeg,,Small,Large\nC,,$3 (Half) / $4 (Whole),5\n",
            "yml":
                "- name: 1. A\n  price: from 2\n  tags: [vegan, spicy]\n- {title: B, cost: 1 / 2}\n",
            "html":
                "<h2>A</h2><div><b class='name'>B &amp; c</b><p>d<i class=price>$1.50</i></div><table><tr><th>Name<th>Price</th><tr><td>E</td><td>2</td></table>",
            "md":
                "---\ntitle: A\n---\n<ul><li>B $1</li></ul>\n* C\n  * 0,3L 2\n  * 0,5L 3\n7. D 4\n",
            "csv":
                "Handle,Name,Option 1 value,Price [A],In stock [A],Vegan\na,B,S,1,2,y\na,,L,2,,\n",
            "tsv": "a\tB c\t1.50\td e f\nb\tG\t2\t\n",
        ]
        let folder = try Workspace()
        for (ending, seed) in files.sorted(by: { $0.key < $1.key }) {
            try fuzz("import-" + ending, seeds: [seed], runs: Self.runs / 20) { source, _ in
                try folder.write("a." + ending, source.text)
                let diagnostics = Diagnostics()
                let result = ContentReader(folder: folder.path("content"), diagnostics: diagnostics)
                    .importMenu(ImportRequest(path: folder.path("a." + ending)))
                #expect(result != nil || diagnostics.report.contains(": error: "))
            }
        }
    }

    @Test func documents() throws {
        let page = """
            <pdf2xml><page><fontspec id="0" size="9" family="A"/><text top="1" left="1" width="40" height="9" font="0">\
            <b>1. Soup</b> (1,7) ... 4.50</text><text top="1" left="90" width="9" height="9" font="0">Large</text>\
            <text top="12" left="1" width="30" height="9" font="0">Pie, with 2</text>\
            <text top="12" left="90" width="9" height="9" font="0">$6 / 7</text></page></pdf2xml>
            """
        try fuzz("pdf", seeds: [page], runs: Self.runs / 4) { source, _ in
            guard let pages = try? PDFText.pages(inXML: source.bytes) else { return }
            let menu = DocumentMenu(
                pdf: pages, path: "a.pdf", census: AmountCensus(), diagnostics: Diagnostics())
            #expect(menu.tables.allSatisfy { !$0.rows.isEmpty })
        }
        let body = """
            <document><p><pStyle val="h"/><r><b/><sz val="30"/><t>Soup</t><tab/><t>4.50</t><br/></r></p>\
            <tbl><tr><tc><p><r><t>Name</t></r></p></tc><tc><p><r><t>Price</t></r></p></tc></tr>\
            <tr><tc><p><r><t>Tea</t></r></p></tc><tc><p><r><t>2</t></r></p></tc></tr></tbl></document>
            """
        try fuzz("word", seeds: [body], runs: Self.runs / 4) { source, _ in
            guard let document = try? WordDocument(body: source.bytes, styles: source.bytes) else {
                return
            }
            let menu = DocumentMenu(
                word: document.blocks, path: "a.docx", census: AmountCensus(),
                diagnostics: Diagnostics())
            #expect(menu.tables.allSatisfy { $0.header.filledCount > 1 })
        }
    }

    @Test func worksheets() throws {
        let workbook = try Workbook(FileSystem.read(Project.fixtures + "/imports/xlsx/menu.xlsx"))
        let sheet = """
            <worksheet><row r="1"><c r="A1" t="inlineStr"><is><t>a_x000D_</t></is></c><c r="B1" s="0"><f>1</f>\
            <v>7.9900000000000002</v></c></row><row hidden="1"><c t="s"><v>0</v></c></row>\
            <mergeCell ref="A1:A9"/><mergeCell ref="B1:C1"/></worksheet>
            """
        try fuzz("worksheet", seeds: [sheet]) { source, _ in
            let cells = try? Worksheet(source.bytes, in: workbook, room: Worksheet.Room())
            #expect(cells?.rows.keys.allSatisfy { $0 >= 0 } != false)
        }
        try fuzz(
            "format", seeds: [#"#,##0.00 [$€-407]|1.5"#, "yyyy-mm-dd h:mm|46095.5", "0%|1E-3"]
        ) { source, _ in
            let parts = source.text.split(separator: "|").map(String.init)
            let format = NumberFormat(code: parts.first ?? "")
            let cell = format.cell(of: parts.last ?? "", isResult: true, countsFrom1904: true)
            #expect(Value(cell.shown, at: source.start).scalar != nil)
        }
    }

    /// A damaged workbook is refused, or else says what it said.
    @Test func zips() throws {
        let whole = try FileSystem.read(Project.fixtures + "/imports/xlsx/menu.xlsx")
        func cells(_ bytes: [UInt8]) -> [[String]]? {
            Diagnostics().sheets(in: bytes, path: "")?.flatMap(\.rows).map(\.titles)
        }
        let expected = try #require(cells(whole))
        var dice = Dice(seed: Self.seed)
        for _ in 0..<Self.runs {
            var bytes = Array(whole.dropLast(dice.pick([0, 0, 0, dice.roll(0...whole.count - 1)])))
            for _ in 0..<dice.roll(1...4) {
                bytes[dice.roll(0...bytes.count - 1)] = dice.pick([
                    0, 0xFF, UInt8(dice.roll(0...255)),
                ])
            }
            #expect([nil, expected].contains(cells(bytes)))
        }
    }

    /// The check sum is right, as that of a link written by hand would be.
    @Test func orderLinks() throws {
        let shop = try Workspace(copying: Project.fixtures + "/shops/pizzeria/content").shop()
        let rules = shop.orderRules
        let fields = CustomerField.all.map(\.id)
        let seeds = [
            #"[["K7","a",1,29556720,1],[45,"",10000000,1299],["客","123","a","b","c"],["salami",2,"\ud83c","size groß"]]"#,
            #"[["K7","a",0,29556720,2],[null,"7",0,0],[],["cola",9999,""],["salami",1,"","belag pilze oliven"]]"#,
        ]
        var acceptedCount = 0
        try fuzz("link", seeds: seeds) { source, _ in
            #expect((try? OrderLink.request(in: source.text, fields: fields)) == nil)
            let data = Data(source.bytes).base64EncodedString()
            let link = "1.\(data).\(String(data.checksum, radix: 36))"
            guard let request = try? OrderLink.request(in: link, fields: fields) else { return }
            acceptedCount += 1
            let again = try OrderLink.request(
                in: OrderLink.fragment(for: request, fields: fields), fields: fields)
            #expect(again == request)
            let bill = bill(request, rules)
            #expect(
                bill.problems(under: rules, at: 1_773_400_000).allSatisfy {
                    !shop.describe($0).isEmpty
                })
            #expect(Ticket(bill, shop: shop).lines.count == shop.receipt(of: bill).lines.count)
        }
        #expect(acceptedCount > 0)
    }

    @Test func prices() throws {
        let parser = PriceParser(
            currency: Currency(code: "EUR"), decimalSeparator: UInt8(ascii: ","))
        try fuzz("price", seeds: ["1.234,50 €", "-7,-", "EUR 0.99", "S 1 / L: 2,50"]) { source, _ in
            _ = try? PriceParser.sizes(in: source.text)
            guard let amount = try? parser.money(text: source.text) else { return }
            #expect(abs(amount.minorUnits) <= Limits.amount)
            let again = try parser.money(text: parser.currency.decimalString(amount))
            #expect(again == amount)
        }
    }

    @Test func hours() throws {
        try fuzz(
            "hours", seeds: ["11:00-14:30, 6pm–2am", "fri-mon, wed", "2026-12-24..2026-12-26"]
        ) { source, _ in
            _ = try? HoursParser.days(source.text)
            let spans = (try? HoursParser.spans(source.text)) ?? []
            #expect(spans.allSatisfy { (1...Hours.minutesPerDay).contains($0.count) })
        }
    }

    @Test func dates() throws {
        let parser = DateParser(monthFirst: false, timeZone: TimeZone(identifier: "Asia/Taipei"))
        try fuzz(
            "date",
            seeds: ["2026-03-14T12:30:00+01:00", "Sat, March 14th 26 1:05 pm", "2026年3月14日"]
        ) {
            source, _ in
            guard let time = try? parser.time(source.text) else { return }
            let again = try parser.time(time.iso)
            #expect(again == time)
        }
    }
}
