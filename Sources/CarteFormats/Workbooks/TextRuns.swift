/// Joins the differently styled parts of one text, and leaves out Japanese reading aids (furigana).
struct TextRuns {
    private var text = ""
    private var isInReading = false

    mutating func take(_ event: XMLWalk.Event) {
        switch event {
        case .open("rPh"): isInReading = true
        case .close("rPh", _): isInReading = false
        case .close("t", let run) where !isInReading: text += run
        default: break
        }
    }

    mutating func finish() -> String {
        defer { text = "" }
        return Workbook.text(text)
    }
}
