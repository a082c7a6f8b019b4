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
            let text = times.compactMap(\.scalar).joined(separator: ", ")
            let isClosed = times.count == 1 && times[0].asFlag == false
            let hasReason = HoursParser.splitOffReason(text).reason != nil
            let reason = hasReason ? nil : note.map { " (\($0))" }
            let value = Value(
                .text((isClosed ? "closed" : text) + (reason ?? "")), at: times[0].position)
            return Value.Member(days.scalar ?? "", value, at: days.position)
        }
        return records.first.map { Value(.object(members), at: $0.position) }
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

    /// Warns of times such as `5-11`, which are read as the morning but more often mean the
    /// evening.
    private func warnOfMorning(in text: String, at position: Position) {
        for part in HoursParser.parts(of: text)
        where part.first != "0" && !part.contains(where: \.isLetter) {
            guard let span = try? HoursParser.spans(part).first, span.lowerBound < 8 * 60,
                span.upperBound < 12 * 60
            else { continue }
            diagnostics.caution(
                "\(part.quoted) is read as the morning. Write the evening like 17:00-23:00, and the morning like 05:00-11:00",
                at: position)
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
        warnOfMorning(in: text + (close ?? ""), at: open.position)
        return close.map { open.with(text: text + $0) } ?? open
    }
}
