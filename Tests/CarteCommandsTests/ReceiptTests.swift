import CarteSite
import TestSupport
import Testing

struct ReceiptTests {
    @Test(arguments: Project.shops)
    func eachShopGivesItsTotalsAndRefusals(name: String) throws {
        let workspace = try Workspace(copying: "\(Project.fixtures)/shops/\(name)/content")
        let expected = try Loose(file: "\(Project.fixtures)/shops/\(name)/expected.json")
        let build = workspace.carte("generate", "--strict", "--output", workspace.path("public"))
        #expect(build.code == 0)
        #expect(name == "cupcakes" ? build.errors.contains("only delivers") : build.errors.isEmpty)

        let figures = try workspace.figures(workspace.read("content/purchases/sample.json")).figures
        #expect(figures.count == expected["totals"].members.count)
        for purchase in figures {
            for (key, amount) in expected["totals"][purchase["id"].text].members {
                #expect(purchase[key].text == amount.text)
            }
        }
        let reasons = [
            "cupcakes": [
                "from 3 to 20, not 2", "from 3 to 20, not 21", "offered only when special is 'yes'",
            ],
            "diner": ["no item 'pizza'"], "pizzeria": ["at most 3 of 'belag'"],
            "tea": [
                "unavailable when ice is 'hot'", "needs a choice of 'sugar'", "fixed at '50'",
                "not offered with ice 'hot'", "no option 'pearls'",
            ],
        ]
        #expect(reasons[name]?.count == expected["refused"].list.count)
        for (line, reason) in zip(expected["refused"].list, reasons[name] ?? []) {
            let outcome = try workspace.figures(
                #"{"id": "x", "date": "2026-03-14", "lines": [\#(line.encoded)]}"#
            )
            .outcome
            #expect(outcome.code == 1 && outcome.errors.contains(reason), "\(outcome.errors)")
        }
    }

    @Test func publishedTotalsAreMet() throws {
        let cases = try Loose(file: Project.fixtures + "/published-totals.json").list
        let figures = try Workspace().figures(
            "[" + cases.map(\.["purchase"].encoded).joined(separator: ",") + "]"
        )
        .figures
        #expect(figures.count == 17)
        for (published, got) in zip(cases.map(\.["published"]), figures) {
            for (key, value) in published.members {
                let comment = Comment(rawValue: "\(got["id"].text): \(key)")
                switch key {
                case "lineDiscounts":
                    #expect(
                        got["lines"].list.map(\.["discount"].text) == value.list.map(\.text),
                        comment)
                case "taxes", "bases":
                    let byTax = got["taxes"].list.map {
                        ($0["id"].text, $0[key == "taxes" ? "amount" : "base"].text)
                    }
                    #expect(
                        Dictionary(uniqueKeysWithValues: byTax) == value.members.mapValues(\.text),
                        comment)
                default: #expect(got[key].text == value.text, comment)
                }
            }
        }
    }

    @Test func theSampleReceiptComesTo1299() throws {
        let workspace = try Workspace(copying: Project.root + "/content")
        #expect(workspace.carte("check", "--strict").code == 0)
        let text = workspace.carte(
            "receipt", workspace.path("content/purchases/march.json"), "--width", "24"
        ).output
        #expect(
            text.contains(
                """
                Burger             $7.99
                Fries              $2.49
                Soda               $1.49
                ------------------------
                Subtotal          $11.97
                Sales tax 8.5%     $1.02
                Total             $12.99
                """))
    }

    @Test func narrowPaperWrapsAtWordsAndCountsWideCharacters() throws {
        let workspace = try Workspace([
            "purchases/a.json": """
            {"id": "1", "date": "2026-03-14", "lines": [{"name": "Grilled halloumi flatbread", "price": 9},
             {"name": "錫蘭紅茶那提加珍珠", "price": 12}, {"name": "Zwiebelrostbraten", "price": 20}]}
            """
        ])
        let text = workspace.carte(
            "receipt", workspace.path("content/purchases/a.json"), "--width", "20"
        ).output
        #expect(
            text.contains(
                """
                Grilled        $9.00
                halloumi
                flatbread
                錫蘭紅茶那提  $12.00
                加珍珠
                Zwiebelrostbraten
                              $20.00
                """))
    }

    @Test(arguments: [
        ("utf-8", Array("紅茶".utf8)), ("big5", [0xAC, 0xF5, 0xAF, 0xF9]),
        ("cp858", Array("????".utf8)),
    ])
    func onlyOurOwnCommandsReachThePrinter(encoding: String, tea: [UInt8]) throws {
        let line = #"{"name": "紅茶\u001b@\u001dV\u009b\u0010", "note": "\u001bp", "price": 2}"#
        let workspace = try Workspace([
            "purchases/a.json": #"{"id": "1", "date": "2026-03-14", "lines": [\#(line)]}"#
        ])
        let bytes = workspace.carte(
            "receipt", workspace.path("content/purchases/a.json"), "--format", "escpos", "--width",
            "20", "--encoding",
            encoding
        ).bytes
        #expect(bytes.starts(with: [0x1B, 0x40]) && bytes.suffix(4) == [0x1D, 0x56, 0x42, 0])
        #expect(bytes.contains([0x0A] + tea + " @ V       $2.00\n  p\n".utf8))
        #expect(bytes.contains([0x1B, 0x45, 1] + "Total          $2.00\n".utf8 + [0x1B, 0x45, 0]))
    }

    @Test func aReturnGivesBackTheOnceOnlySurcharge() throws {
        let workspace = try Workspace(copying: Project.fixtures + "/shops/cupcakes/content")
        let line = #"{"item": "cupcakes", "quantity": -3, "choices": {"flavor": "rainbow"}}"#
        #expect(
            try workspace.figures(#"{"id": "1", "date": "2026-03-14", "lines": [\#(line)]}"#)
                .figures.first?["total"]
                .text == "-7.50")
    }
}
