import TestSupport
import Testing

struct TableTests {
    private func prices(_ text: String, named name: String = "1-drinks.csv") throws -> [String] {
        let workspace = try Workspace(["menu/" + name: text])
        #expect(workspace.check().errors == "")
        return try workspace.publishedItems().map { $0["name"].text + " " + $0["price"].text }
    }

    @Test(arguments: [
        "Name,Price\nTea,2.50\n\"Pie, warm\",3",
        "\u{FEFF}sep=;\r\nGericht;Preis ($)\r\nTea;2,50\r\nPie, warm;3\r\n",
        "Our menu, spring\t\n\n\t\n品名\t價格\t\nTea\t$2.50\t\n\t\t\nPie, warm\t3.00\t\n",
        "prix|nom|description\n2,50|Tea|\"Two\nlines, \"\"quoted\"\"\"\n3|Pie, warm|12\" wide",
        "Category,Item,Price\nHot,Tea,2.5\nCategory,Item,Price\nSweet,\"Pie, warm\",3",
        "Category,Item,Price\nHot,,\n,Tea,2.5\nSweet,,\n,\"Pie, warm\",3",
    ])
    func spreadsheetsReadAsTheyAreSaved(text: String) throws {
        #expect(try prices(text) == ["Tea 2.50", "Pie, warm 3.00"])
    }

    @Test func aLoneCategoryAmongThoseBesideDishesIsTakenWithAWarning() throws {
        let text = "Category,Item,Price\nHot,Tea,2.5\nSweet,,\n,Pie,3"
        let workspace = try Workspace(["menu/1-drinks.csv": text])
        #expect(
            workspace.check().errors.contains("3:1: warning: 'Sweet' is taken for the category"))
        #expect(try workspace.publishedItems().map { $0["name"].text } == ["Tea", "Pie"])
    }

    @Test(arguments: [
        "Name,Small,Large\nTea,2,3", "Name,Price (Small),Price (Large),30 cm\nTea,2,3,-",
        "Name,Size,Price\nTea,Small,2\nTea,Large,3", "Name,Size,Price\nTea,Small,2\n,Large,3",
    ])
    func sizesAreColumnsOrRows(text: String) throws {
        let workspace = try Workspace(["menu/2-hot_drinks.csv": text])
        let line = #"{"item": "tea", "choices": {"size": "large"}}"#
        #expect(
            try workspace.figures(#"{"id": "1", "date": "2026-03-14", "lines": [\#(line)]}"#)
                .figures.first?["total"]
                .text == "3.00")
        #expect(
            try workspace.publishedItems().count == 1 && workspace.exists("public/menu/hot-drinks"))
    }

    @Test func sizeRowsKeepTheirAllergensAndStock() throws {
        let workspace = try Workspace([
            "menu/a.csv":
                "name,size,price,allergens,sold out\nLatte,S,3,soy,yes\nLatte,L,4,peanuts,no"
        ])
        #expect(try workspace.publishedItems().map(\.["price"].text) == ["4.00"])
        #expect(try workspace.read("public/index.html").contains("Contains: soy, peanuts"))
    }

    @Test(arguments: [
        ("Name,Price\nTea,2,50", "2:7: error: this row has more cells"),
        ("Name,Price,Description\nTea,2,50", "2:7: error: this row has more cells"),
        ("Name,Price\nTea,\n", "2:1: error: 'Tea' has no price"),
        ("Name,Prcie\nTea,2", "Is 'Prcie' a typing mistake?"),
        ("Name,Price\n\"Tea,2\nPie,3", "2:1: error: this quote is never closed"),
        ("Name,Preis netto,Preis brutto\nTea,1,2", "could be 'Preis netto' or 'Preis brutto'"),
        ("Name,Price,Price\nTea,1,2", "two columns are titled"),
        ("Name,Price,Sold out\nTea,1,maybe", "neither yes nor no"),
    ])
    func doubtsAreErrors(text: String, message: String) throws {
        let outcome = try Workspace(["menu/a.csv": text]).check()
        #expect(outcome.code == 1 && outcome.errors.contains(message), "\(outcome.errors)")
    }
}
