/// Keeps the outcome of each long search, so that items which share their groups share its cost
/// too.
package final class ProofMemory {
    private struct Question: Hashable {
        let groups: [OptionGroup]
        let base: PriceTable
    }

    /// The fewest cases of a search that is remembered. A shorter one is quicker to repeat.
    private static let fewestCasesKept = 200

    private var outcomes: [Question: Result<PriceSpan, ProofFailure>] = [:]
    /// Whether a search has used up its allowance. The build has then failed, so later searches get
    /// a much smaller one.
    private var hasRunOut = false

    package init() {}

    func span(of groups: [OptionGroup], base: PriceTable) throws(ProofFailure) -> PriceSpan {
        let question = Question(groups: groups, base: base)
        if !outcomes.isEmpty, let known = outcomes[question] { return try known.get() }

        let allowance = hasRunOut ? Limits.proofCases / 100 : Limits.proofCases
        var search = CaseSearch(groups: groups, base: base, allowance: allowance)
        var outcome = Result { () throws(ProofFailure) in try search.run() }
        if outcome == .failure(.tooIntricate) {
            if hasRunOut { outcome = .failure(.putOff) }
            hasRunOut = true
        }
        if allowance - search.casesLeft >= Self.fewestCasesKept { outcomes[question] = outcome }
        return try outcome.get()
    }
}
