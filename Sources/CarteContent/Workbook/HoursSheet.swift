import CarteSite

/// Reads the Hours sheet into the value that `site.json` would have.
struct HoursSheet {
    let diagnostics: Diagnostics

    func hours(_ records: [SheetRecord]) -> Value? {
        var entries: [(days: Value, times: [Value], note: String?)] = []
        for record in records {
            guard let times = times(in: record) else { continue }
            // Lunch and dinner may each have a row, with the days blank or repeated.
            let days = record["days"] ?? entries.last?.days
            guard let days, let text = days.scalar else {
                diagnostics.error(
                    "this row names no days. Fill them in, like Mon-Fri", at: record.position)
                continue
            }
            let index =
                entries.firstIndex { $0.days.scalar?.keyForm == text.keyForm } ?? entries.count
            if index == entries.count { entries.append((days, [], nil)) }
            entries[index].times.append(times)
            entries[index].note = entries[index].note ?? record["note"]?.scalar
        }
        warnOfReplacedTimes(in: entries.map { ($0.days, $0.times) })
        let members = entries.map { days, times, note in
            Value.Member(days.scalar ?? "", value(of: times, note: note), at: days.position)
        }
        return records.first.map { Value(.object(members), at: $0.position) }
    }

    /// The times of some days, as a list in which each row keeps its own cell. The note goes at the
    /// end, as the reason.
    private func value(of times: [Value], note: String?) -> Value {
        let isClosed = times.count == 1 && times[0].asFlag == false
        var texts = isClosed ? ["closed"] : times.map { $0.scalar ?? "" }
        if let note, HoursParser.splitOffReason(texts[texts.count - 1]).reason == nil {
            texts[texts.count - 1] += " (\(note))"
        }
        let cells = zip(texts, times).map { Value(.text($0), at: $1.position) }
        return cells.count == 1 ? cells[0] : Value(.list(cells), at: cells[0].position)
    }

    /// Warns if a row for a few days has quite other times than a row for more days. It replaces
    /// those times, but the owner may have meant to add a dinner to a lunch.
    private func warnOfReplacedTimes(in entries: [(days: Value, times: [Value])]) {
        let weekly = entries.compactMap {
            days, times -> (cell: Value, days: Set<Int>, spans: [Hours.Span])? in
            guard case .weekdays(let numbers) = try? HoursParser.days(days.scalar ?? ""),
                let spans = try? HoursParser.spans(
                    times.compactMap(\.scalar).joined(separator: ", "))
            else { return nil }
            return (days, Set(numbers), spans)
        }
        for narrow in weekly where !narrow.spans.isEmpty {
            let replaced = weekly.first { wide in
                narrow.days.isStrictSubset(of: wide.days) && !wide.spans.isEmpty
                    && !wide.spans.contains { narrow.spans.contains(where: $0.overlaps) }
            }
            guard let replaced else { continue }
            diagnostics.caution(
                "on these days, these times replace the times of "
                    + "\((replaced.cell.scalar ?? "").quoted). To have both, write both in this row, with a comma between them",
                at: narrow.cell.position)
        }
    }

    /// The text of a time cell, with the zero put back when a spreadsheet holds 8.30 as 8.3.
    private static func clockText(of cell: Value?) -> String? {
        guard let text = cell?.scalar else { return nil }
        return cell?.isNumber == true && text.dropLast().last == "." ? text + "0" : text
    }

    private func times(in record: SheetRecord) -> Value? {
        guard let open = record["open"], let text = Self.clockText(of: open) else {
            diagnostics.error(
                "this row has no times. Under 'Open', write them like 12:00-22:00, or write closed",
                at: record.position)
            return nil
        }
        if text.isDateCellText {
            diagnostics.error(
                "the spreadsheet has turned these times into a date. Write them like 09:00-17:00",
                at: open.position)
            return nil
        }
        let close = Self.clockText(of: record["close"]).flatMap { $0 == text ? nil : "-" + $0 }
        return close.map { open.with(text: text + $0) } ?? open
    }
}
