import TestSupport
import Testing

struct DiagnosticsTests {
    @Test func everyFaultIsReportedInOneRunAndNothingIsWritten() throws {
        let workspace = try Workspace([
            "menu/a.md": "# Grill\n\n## Burger — 7.9x\n\n## Fries\n",
            "menu/b.json": #"{"name": "Tea", "items": [{"name": "紅茶", "prcie": 5}]}"#,
        ])
        let outcome = workspace.generate()
        #expect(outcome.code == 1 && !workspace.exists("public"))
        #expect(
            outcome.errors == """
                content/menu/a.md:3:13: error: '7.9x' is not a price. Write a number such as 12.50
                  3 | ## Burger — 7.9x
                    |             ^
                content/menu/a.md:5:1: error: 'Fries' has no price. Add one: after a spaced dash in a heading \
                ('## Tea — 3.50'), or as "price": 3.50
                  5 | ## Fries
                    | ^
                content/menu/b.json:1:42: error: unknown key 'prcie'. Did you mean 'price'?
                  1 | {"name": "Tea", "items": [{"name": "紅茶", "prcie": 5}]}
                    |                                            ^
                Found 3 errors. Nothing was written.

                """)
    }

    @Test(arguments: [
        (#"{"name": "A", "items": [],}"#, "1:26: error: JSON allows no trailing comma"),
        (#"{“name”: "A"}"#, "1:2: error: JSON doesn't allow curly quotes"),
        (#"{"name": "A”}"#, "1:10: error: JSON doesn't allow curly quotes"),
        ("{\n  // lunch\n}", "2:3: error: JSON doesn't allow comments"),
        (#"{"name": "A" "items": []}"#, "1:14: error: found '\"', but expected ',' or '}'"),
        (#"{"price": 7,50}"#, "1:12: error: a JSON number has a point"),
        (#"{"name": "A", "Name": "B", "items": []}"#, "1:15: error: 'Name' is given twice"),
        (#"{"name": "A", "items": ["#, "1:25: error: the file ends too early"),
        ("", "1:1: error: this file is empty"),
    ])
    func jsonSlipsAreNamed(text: String, message: String) throws {
        let messages = try Workspace(["menu/a.json": text]).check().messages
        #expect(
            messages.count == 1 && messages[0].hasPrefix("content/menu/a.json:" + message),
            "\(messages)")
    }

    @Test(arguments: [
        (
            #""price": 1, "options": [{"id": "a", "choices": [{"id": "x", "price": -3}]}, {"id": "b", "choices": [{"id": "y", "price": 5, "per": "line"}]}]"#,
            "costs -2.00"
        ),
        (#""price": -1"#, "can't be below zero"),
        (#""price": 1, "id": "../x""#, "'../x' can't be an id"),
        (#""price": 1, "taxes": ["vat"]"#, "there is no tax 'vat'"),
        (
            #""price": 1, "options": ["szie"]"#,
            "options.json has no group 'szie'. Did you mean 'size'?"
        ),
        (
            #""price": 1, "options": ["size"], "fixed": {"size": "larg"}"#,
            "no choice 'larg'. Did you mean 'large'?"
        ),
        (
            #""price": 1, "options": ["size"], "without": {"size": ["small", "large"]}"#,
            "can't be ordered"
        ),
        (
            #""price": [{"when": {"size": "small"}, "price": 1}], "options": ["size"]"#,
            "has no price for size: large"
        ),
        (
            #""price": [{"when": {"szie": "small"}, "price": 1}, {"price": 2}], "options": ["size"]"#,
            "no group 'szie'. Did you mean 'size'?"
        ),
        (
            #""price": 1, "options": [{"name": "Lid", "when": {"size": "large"}, "choices": ["Yes"]}, "size"]"#,
            "only earlier groups"
        ),
        (
            #""price": 1, "options": [{"name": "Deal", "choices": [{"name": "Big", "price": -2}]}]"#,
            "costs -1.00"
        ),
        (#""price": 1, "quantity": {"min": 5, "max": 3}"#, "whole number from 5 to 999"),
        (
            #""price": 1, "allergens": ["peanutz"]"#,
            "unknown allergen 'peanutz'. Did you mean 'peanuts'?"
        ),
        (#""price": 1, "image": "images/tea.svg""#, "The file is 'images/Tea.SVG'"),
        (
            #""price": 1, "description": "[more](/item/tae/)""#,
            "leads nowhere. Did you mean 'item/tea/'?"
        ),
    ])
    func faultsInAnItemAreExplained(fields: String, message: String) throws {
        let outcome = try Workspace([
            "options.json": #"{"size": {"choices": ["Small", "Large"]}}"#,
            "images/Tea.SVG": "<svg/>",
            "menu/a.json": #"{"name": "Drinks", "items": [{"name": "Tea", \#(fields)}]}"#,
        ]).check()
        #expect(
            outcome.code == 1 && outcome.messages.count == 1 && outcome.errors.contains(message),
            "\(outcome.errors)")
    }

    @Test func aFaultIsStillOneWhenTheContentIsReadAgain() throws {
        let outcome = try Workspace([
            "site.json": #"{"name": "S", "currency": "USD", "languages": ["de"]}"#,
            "menu/a.md": "## Tea — 2\n- options: [{name: g, min: 2, choices: [a, b, c]}]",
        ]).check()
        #expect(outcome.messages.count == 1 && outcome.errors.contains("Raise its 'max'"))
    }

    @Test func twinsNameBothPlaces() throws {
        let messages = try Workspace([
            "menu/a.md": "# A\n## Tea — 1", "menu/b.md": "# B\n\n## TEA — 2\n- id: tea",
        ]).check()
            .messages
        #expect(
            messages == [
                "content/menu/b.md:4:7: error: this dish has the same name or id as the one at content/menu/a.md:2:1, "
                    + "so both need the address 'item/tea/'. Remove one of them, or give it another 'id'"
            ])
    }

    @Test func anUnknownKeyWarnsOnceAndFailsOnlyWhenStrict() throws {
        let workspace = try Workspace([
            "menu/a.md": "## Tea — 1\n- wattage: 2\n## Pie — 2\n- wattage: 300"
        ])
        #expect(workspace.check().code == 0 && workspace.check().messages.count == 1)
        let strict = workspace.carte("check", "--strict")
        #expect(
            strict.code == 1 && strict.errors.contains("a.md:2:3: error: unknown key 'wattage'"))
    }

    @Test func hundredsOfLikeErrorsAreSummarised() throws {
        let outcome = try Workspace([
            "menu/a.md": (0..<500).map { "## Dish \($0) — oops\n" }.joined()
        ]).check()
        #expect(outcome.messages.count == 41 && outcome.errors.contains("and 460 more like this"))
        #expect(outcome.errors.contains("Found 500 errors"))
    }

    @Test func aBrokenSiteFileStillLetsTheMenuBeChecked() throws {
        let messages = try Workspace(["site.json": "{,}", "menu/a.md": "## Tea — 7,50 €\n## Pie"])
            .check().messages
        #expect(messages.count == 2 && messages[1].contains("'Pie' has no price"))
    }
}
