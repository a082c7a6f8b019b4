import TestSupport
import Testing

struct MenuReadingTests {
    @Test func markdownAndJSONGiveTheSameSite() throws {
        let common = [
            "options.json": #"{"ice": {"choices": ["Hot", "Cold"]}}"#, "images/tea.svg": "<svg/>",
        ]
        let markdown = """
            ---
            options: [ice]
            ---
            # Tea

            ## Earl Grey – strong — Small 2 / Large $3.50

            ![](images/tea.svg)
            With *bergamot*.

            - Sold out: no
            - allergens: Dairy, soya
            - without: {ice: [cold]}
            - quantity:
                max: 4
            """
        let json = """
            {"name": "Tea", "options": ["ice"], "items": [{"name": "Earl Grey – strong", "price": {"Small": 2, "Large": 3.5},
             "image": "images/tea.svg", "description": "With *bergamot*.", "allergens": ["milk", "soy"],
             "without": {"ice": ["cold"]}, "quantity": {"max": 4}}]}
            """
        let sites = try [["menu/a.md": markdown], ["menu/a.json": json]].map { menu in
            let workspace = try Workspace(common.merging(menu) { $1 })
            #expect(workspace.generate().errors == "")
            return try [
                workspace.read("public/item/earl-grey-strong/index.html").replacing("\n", with: ""),
                workspace.read("public/prices/0.js"),
            ]
        }
        #expect(sites[0] == sites[1])
    }

    @Test func theMenuShowsAPriceThatCanBeHad() throws {
        let workspace = try Workspace([
            "menu/a.json": """
            {"name": "A", "items": [
              {"name": "Bowl", "price": 5, "options": [{"name": "Protein", "choices": [
                {"name": "Tofu", "price": 1.5, "default": true}, {"name": "Beef", "price": 3}, {"name": "Egg", "soldOut": true}]}]},
              {"name": "Soup", "price": 4, "options": [{"name": "Kind", "choices": [{"name": "Miso", "soldOut": true}]}]}]}
            """
        ])
        let items = try workspace.publishedItems()
        #expect(items.map(\.["price"].text) == ["6.50", "4.00"])
        #expect(items.map { $0["soldOut"].raw as? Bool } == [false, true])
        #expect(try workspace.read("public/index.html").contains("from $6.50"))
    }

    @Test func aGroupThatTheItemLacksNeverMatches() throws {
        let workspace = try Workspace([
            "options.json":
                #"{"ice": {"choices": ["Hot"]}, "size": {"choices": [{"name": "L", "unless": {"ice": "hot"}}]}}"#,
            "menu/a.md": "## Juice — 3\n- options: size",
        ])
        #expect(workspace.check().errors == "")
    }

    @Test func yamlIsReadByTheFieldsType() throws {
        let workspace = try Workspace([
            "menu/a.md":
                "## Tea\n- id: 010\n- price: 4.50\n- options: [{id: no, name: 18:30, choices: [no, 4.50]}]",
            "pages/deal.md": "---\ntitle: Combo #1\n---\nText",
        ])
        #expect(
            try workspace.publishedItems().map { [$0["id"].text, $0["price"].text] } == [
                ["010", "4.50"]
            ])
        #expect(
            try workspace.read("public/item/010/index.html").contains(
                #/18:30.*name="no" value="no".*>4\.50</#))
        #expect(
            workspace.check().messages == [
                "content/pages/deal.md:2:14: warning: YAML cuts the text at this '#', leaving 'Combo'. To keep it all, put it in quotes"
            ])
    }

    @Test(arguments: ["### Pie — 3", "##Pie — 3", "- Pie — 3"])
    func anItemTypedAnotherWayIsNotLostSilently(line: String) throws {
        #expect(
            try Workspace(["menu/a.md": "## Tea — 1\n\n" + line]).check().errors.contains(
                "a.md:3:1: warning: this looks like an item"))
    }

    @Test(arguments: [
        ("Nice\n##Pie — 3", "looks like an item"), ("**Pie — 3.50**", "looks like an item"),
        ("- sold out", "looks like a field"),
        ("Allergens: nuts", "looks like a field"),
        ("## Pie — S - 2.50 / L - 3.50", "only what follows the last dash"),
    ])
    func otherSlipsGetAWarning(text: String, message: String) throws {
        #expect(
            try Workspace(["menu/a.md": "## Tea — 1\n\n" + text]).check().errors.contains(message))
    }

    @Test func allergensAreFoundInLooseWording() throws {
        let workspace = try Workspace([
            "menu/a.md": "## Pie — 1\n- allergens: Milk/eggs, may contain nuts and shellfish"
        ])
        #expect(workspace.generate().errors == "")
        #expect(
            try workspace.read("public/index.html").contains(
                #"data-allergens="milk eggs nuts crustaceans molluscs""#))
    }

    @Test func anExactNameWinsOverALooseID() throws {
        let menu =
            "## Tea — 10\n- options: [{name: grade, choices: [A, {id: best, name: A+, price: 5}]}]\n- fixed: {grade: A+}"
        #expect(
            try Workspace(["menu/a.md": menu]).publishedItems().map(\.["price"].text) == ["15.00"])
    }

    @Test func aLinkToAFileStartsFromItsOwnFolder() throws {
        let workspace = try Workspace([
            "pages/info.md": "", "pages/x/info.md": "",
            "pages/x/a.md": "[a](info.md)[b](../info.md)",
        ])
        workspace.generate()
        #expect(
            try workspace.read("public/x/a/index.html").contains(
                #"x/info/index.html">a</a><a href="../../info/index.html">b"#))
    }

    @Test func linksInMarkdownComeOutRelative() throws {
        let workspace = try Workspace([
            "menu/a.md": "## Tea — 1", "static/files/menu 1.pdf": "",
            "images/a.svg": "<svg viewBox='0 0 30 20'/>",
            "pages/faq.md": "",
            "pages/about.md":
                "[a](/item/tea/) [b](faq.md#x) [c](/files/menu%201.pdf) [d](https://example.com) ![e](../images/a.svg) <b>",
        ])
        #expect(
            workspace.generate().messages.map {
                $0.contains("warning: HTML is shown as plain text")
            } == [true])
        #expect(
            try workspace.read("public/about/index.html").contains(
                """
                <a href="../item/tea/index.html">a</a> <a href="../faq/index.html#x">b</a> <a href="../files/menu%201.pdf">c</a> \
                <a href="https://example.com">d</a> <img src="../images/a.svg" alt="e" width="30" height="20" loading="lazy"> &lt;b&gt;
                """))
    }

    @Test(arguments: [
        ("en-US", "Apr 9, 2025"), ("en-GB", "4 Sep"), ("de", "4. Sept. 2025"),
        ("en", "could be 2025-04-09 or 2025-09-04"),
    ])
    func aDoubtfulDateIsReadByLanguageOrRefused(language: String, expected: String) throws {
        let workspace = try Workspace([
            "site.json": #"{"name": "Shop", "currency": "EUR", "language": "\#(language)"}"#,
            "purchases/a.json":
                #"{"id": "1", "date": "04-09-2025", "lines": [{"name": "Tea", "price": 2}]}"#,
        ])
        let outcome = workspace.carte("receipt", workspace.path("content/purchases/a.json"))
        #expect((outcome.output + outcome.errors).contains(expected), "\(outcome.output)")
    }
}
