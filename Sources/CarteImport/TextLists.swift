extension [String] {
    /// The first ten texts and a count of the rest, for use in a message.
    var abridged: String {
        prefix(10).joined(separator: ", ") + (count > 10 ? " and \(count - 10) more" : "")
    }

    /// Splits the texts into consecutive runs of at most `limit` bytes. A longer text gets a run of
    /// its own.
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
