/// Reads days of the week: `mon`, `Tue-Sun`, `Di-So`, `sam, dim`, `月〜金`. Monday is 0.
/// The words other than English are model-translated.
enum Weekdays {
    /// - Parameter language: The shop's language, which decides an ambiguous name such as `Do`.
    static func days(in text: String, language: String) throws(Fault) -> [Int] {
        let parts = HoursParser.parts(
            of: text.replacing("-feira", with: "").replacing("-Feira", with: ""))
        guard !parts.isEmpty else {
            throw Fault("these hours name no day. Write days like mon or mon-fri")
        }
        func reading(in code: String) -> [Int]? {
            let each = parts.compactMap {
                days(inRange: $0, names: names[code] ?? fallbackNames[code] ?? [])
            }
            return each.count == parts.count ? Set(each.joined()).sorted() : nil
        }
        if let days = reading(in: "en") ?? reading(in: String(language.prefix { $0 != "-" })) {
            return days
        }
        // Single letters are read only in the shop's own language.
        let hasLetters = parts.flatMap(HoursParser.ends).contains { $0.columnWidth == 1 }
        var readings = hasLetters ? [] : Set(names.keys.compactMap(reading))
        if readings.isEmpty, !hasLetters { readings = Set(fallbackNames.keys.compactMap(reading)) }
        guard readings.count <= 1 else {
            throw Fault(
                "\(text.quoted) means different days in different languages. "
                    + "Write the days' full names"
            )
        }
        guard let days = readings.first else {
            let unknown = parts.first { days(inRange: $0, names: names["en"] ?? []) == nil }
            throw Fault(
                "\((unknown ?? text).quoted) names no day. Write days like mon, mon-fri, daily or 2026-12-25"
            )
        }
        return days
    }

    private static func days(inRange text: String, names: [[String]]) -> [Int]? {
        if let named = namedSets[ColumnNames.form(text)] { return named }
        let opening = ["from ", "von ", "du ", "de "].first(where: text.lowercased().hasPrefix)
        let bare = String(text.dropFirst(opening?.count ?? 0))
        let ends = HoursParser.ends(of: bare).map { day(named: $0, among: names) }
        guard (1...2).contains(ends.count), let first = ends[0], let last = ends[ends.count - 1]
        else { return nil }
        return (0...((last - first + 7) % 7)).map { (first + $0) % 7 }
    }

    /// Finds a day by its whole name, the start of its name, or its plural.
    private static func day(named written: String, among spellings: [[String]]) -> Int? {
        var word = written.wordForm.filter { $0 != "." }
        if let day = spellings.firstIndex(where: { $0.contains(word) }) { return day }
        let names = spellings.map { $0[0] }
        for prefix in ["星期", "礼拜", "禮拜", "周", "週"] where word.hasPrefix(prefix) {
            word = "周" + word.dropFirst(prefix.count).replacing("天", with: "日")
        }
        // Spanish writes each day as one letter, with X for Wednesday.
        if names.first == "lunes",
            let day = ["l", "m", "x", "j", "v", "s", "d"].firstIndex(of: word)
        {
            return day
        }
        guard word.columnWidth >= 2 else { return nil }
        let fitting = names.indices.filter {
            names[$0].hasPrefix(word) || word == names[$0] + "s"
                || word == names[$0].prefix(3) + "s"
        }
        return fitting.count == 1 ? fitting[0] : nil
    }

    private static let names = [
        "en": "monday tuesday wednesday thursday friday saturday sunday",
        "de": "montag dienstag mittwoch donnerstag freitag samstag sonntag",
        "es": "lunes martes miercoles jueves viernes sabado domingo",
        "fr": "lundi mardi mercredi jeudi vendredi samedi dimanche",
        "ja": "月曜日 火曜日 水曜日 木曜日 金曜日 土曜日 日曜日",
        "zh": "周一 周二 周三 周四 周五 周六 周日",
    ].mapValues(spellings)

    /// The days in further languages. Unless one is the shop's own, these are tried only after the
    /// languages above, so that `Ma` keeps the meaning that it has there.
    private static let fallbackNames = [
        "it": """
        lunedì/lunedi/lun/lu martedì/martedi/mar/ma mercoledì/mercoledi/mer/me
        giovedì/giovedi/gio/gi venerdì/venerdi/ven/ve sabato/sab/sa domenica/dom/do
        """,
        "pt": """
        segunda/seg/2ª terça/terca/ter quarta/qua/4ª quinta/qui/5ª sexta/sex/6ª
        sábado/sabado/sáb/sab domingo/dom
        """,
        "nl": """
        maandag/ma/maa dinsdag/di/din woensdag/wo/woe donderdag/do/don vrijdag/vr/vrij/vri
        zaterdag/za/zat zondag/zo/zon
        """,
        "pl": """
        poniedziałek/pon/pn/poniedziałki wtorek/wt/wto/wtorki środa/śr/śro/środy
        czwartek/czw/cz/czwartki piątek/pt/pią/piątki sobota/sob/sb/so/soboty
        niedziela/niedz/nd/ndz/niedziele
        """,
        "tr": """
        pazartesi/pzt/pts salı/sal çarşamba/çar/çrş perşembe/per/prş cuma/cum cumartesi/cmt/cts
        pazar/paz/pzr
        """,
        "ru": """
        понедельник/пн/пон/пнд вторник/вт/втр среда/ср/срд четверг/чт/чет/чтв пятница/пт/пят/птн
        суббота/сб/суб/сбт воскресенье/вс/вск/воскр
        """,
        "id": """
        senin/sen selasa/sel rabu/rab kamis/kam jumat/jum sabtu/sab minggu/min/ahad/mgg
        """,
        "vi": """
        thứ-hai/thứ-2/t2/th-2/th2 thứ-ba/thứ-3/t3/th-3/th3 thứ-tư/thứ-4/t4/th-4/th4
        thứ-năm/thứ-5/t5/th-5/th5 thứ-sáu/thứ-6/t6/th-6/th6 thứ-bảy/thứ-7/t7/th-7/th7
        chủ-nhật/cn/chúa-nhật
        """,
        "ko": """
        월요일/월 화요일/화 수요일/수 목요일/목 금요일/금 토요일/토 일요일/일
        """,
        "th": """
        วันจันทร์/จันทร์/จ วันอังคาร/อังคาร/อ วันพุธ/พุธ/พ
        วันพฤหัสบดี/พฤหัสบดี/วันพฤหัส/พฤหัส/พฤหัสฯ วันศุกร์/ศุกร์/ศ วันเสาร์/เสาร์/ส
        วันอาทิตย์/อาทิตย์/อา
        """,
        "ar": """
        الاثنين/الإثنين/اثنين/إثنين/ن الثلاثاء/ثلاثاء/ث الأربعاء/الاربعاء/أربعاء/اربعاء/ر
        الخميس/خميس/خ الجمعة/جمعة/الجمعه/جمعه/ج السبت/سبت/س الأحد/الاحد/أحد/احد/ح
        """,
        "he": """
        יום-שני/שני/יום-ב׳/יום-ב יום-שלישי/שלישי/יום-ג׳/יום-ג יום-רביעי/רביעי/יום-ד׳/יום-ד
        יום-חמישי/חמישי/יום-ה׳/יום-ה יום-שישי/שישי/יום-ו׳/יום-ו שבת/יום-שבת/ש׳/ש
        יום-ראשון/ראשון/יום-א׳/יום-א
        """,
    ].mapValues(spellings)

    /// Splits a week into the spellings of each day, with the full name first.
    private static func spellings(_ week: String) -> [[String]] {
        week.words.map { $0.split(separator: "/").map { String($0).wordForm } }
    }

    private static let namedSets: [String: [Int]] = {
        let lists = [
            Array(0..<7):
                "daily every-day täglich jeden-tag todos-los-días diario tous-les-jours 毎日 每天 每日",
            Array(0..<5): "weekdays wochentags entre-semana en-semaine 平日 工作日",
            [5, 6]: "weekend weekends wochenende fin-de-semana 週末 周末 土日",
        ]
        return WordTable.make(lists.map { (meaning: $0.key, words: $0.value) })
    }()
}
