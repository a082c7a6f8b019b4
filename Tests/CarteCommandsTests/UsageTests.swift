import TestSupport
import Testing

struct UsageTests {
    @Test(arguments: [
        (["genrate"], "Did you mean 'generate'?"),
        (["generate", "--ouput", "x"], "Did you mean '--output'?"),
        (["generate", "--output"], "--output needs a value"), (["receipt"], "needs a FILE"),
        ([], "name a command"),
        (["receipt", "a", "--format=jsno"], "Did you mean 'json'?"),
        (["check", "extra"], "one word too many"),
    ])
    func wrongUsageExitsWithTwo(arguments: [String], message: String) throws {
        let outcome = try Workspace().run(arguments)
        #expect(
            outcome.code == 2 && outcome.errors.contains(message) && outcome.output.isEmpty,
            "\(outcome.errors)")
    }

    @Test func helpAndVersionGoToStandardOutput() throws {
        let workspace = try Workspace()
        #expect(workspace.run("--version").output.wholeMatch(of: /carte \d+\.\d+\.\d+\n/) != nil)
        #expect(workspace.run("--help").output.contains("receipt FILE"))
        #expect(workspace.run("generate", "--help").output.contains("--output DIR"))
    }

    @Test func successIsOneLineAndCheckWritesNothing() throws {
        let workspace = try Workspace(["menu/a.md": "## Tea — 2"])
        let before = workspace.snapshot(".")
        #expect(workspace.check().code == 0 && workspace.snapshot(".") == before)
        #expect(
            workspace.generate().output.wholeMatch(
                of: /Wrote \d+ pages to .*: 1 item in 1 category, 0 receipts\.\n/)
                != nil)
    }

    @Test func aMissingFolderIsAFaultInTheContent() throws {
        let workspace = try Workspace()
        let outcome = workspace.run("check", "--content", workspace.path("nowhere"))
        #expect(outcome.code == 1 && outcome.errors.contains("there is no folder"))
    }
}
