extension String {
    /// The candidate that this text is most likely a misspelling of, if any is close.
    package func nearest(in candidates: some Sequence<String>) -> String? {
        let typed = Array(keyForm.unicodeScalars)
        var best: (candidate: String, distance: Int)?
        for candidate in candidates {
            let known = Array(candidate.keyForm.unicodeScalars)
            let allowed =
                Swift.min(typed.count, known.count) > 5
                ? 2 : (Swift.max(typed.count, known.count) > 2 ? 1 : 0)
            // Comparing takes time by the square of the length, and nobody mistypes a text that
            // long.
            guard abs(typed.count - known.count) <= allowed, typed.count <= 300 else { continue }
            let distance = editDistance(typed, known)
            if distance <= allowed, distance < best?.distance ?? .max {
                best = (candidate, distance)
            }
        }
        return best?.candidate
    }

    /// The edit distance to another text, or nil if it is more than `limit`.
    package func distance(to other: String, atMost limit: Int) -> Int? {
        guard abs(unicodeScalars.count - other.unicodeScalars.count) <= limit else { return nil }
        let distance = editDistance(Array(unicodeScalars), Array(other.unicodeScalars))
        return distance <= limit ? distance : nil
    }

    /// "Did you mean 'x'?", or else what there is to choose from.
    package func suggestion(from candidates: [String]) -> String {
        if let nearest = nearest(in: candidates) { return "Did you mean \(nearest.quoted)?" }
        guard !candidates.isEmpty else { return "There are none to choose from" }
        return "Use one of: " + candidates.prefix(12).joined(separator: ", ")
            + (candidates.count > 12 ? ", …" : "")
    }
}

/// Counts insertions, deletions, replacements and swaps of neighbours.
private func editDistance(_ left: [Unicode.Scalar], _ right: [Unicode.Scalar]) -> Int {
    var older = [Int]()
    var previous = Array(0...right.count)
    for i in left.indices {
        var current = [i + 1]
        for j in right.indices {
            var cost = min(
                previous[j + 1] + 1, current[j] + 1, previous[j] + (left[i] == right[j] ? 0 : 1))
            if i > 0, j > 0, left[i] == right[j - 1], left[i - 1] == right[j] {
                cost = min(cost, older[j - 1] + 1)
            }
            current.append(cost)
        }
        older = previous
        previous = current
    }
    return previous[right.count]
}
