extension [String] {
    /// For a message: the first few, and how many more.
    var abridged: String {
        prefix(10).joined(separator: ", ") + (count > 10 ? " and \(count - 10) more" : "")
    }

    /// Runs of neighbours with at most `limit` bytes each, or one text where that alone has more.
    func runs(ofAtMost limit: Int) -> [[String]] {
        var runs: [[String]] = []
        var room = 0
        for text in self {
            if runs.isEmpty || text.utf8.count > room {
                runs.append([])
                room = limit
            }
            runs[runs.count - 1].append(text)
            room -= text.utf8.count
        }
        return runs
    }
}
