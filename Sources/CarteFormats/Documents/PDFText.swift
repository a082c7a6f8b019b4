import CarteFiles
import Foundation

/// The text of a PDF with its places and fonts, as poppler's `pdftohtml` gives it.
package enum PDFText {
    package static func isPDF(_ bytes: [UInt8]) -> Bool {
        // Mail programs and web servers may leave a few bytes in front.
        bytes.starts(with: "%PDF-".utf8)
            || (bytes.prefix(64).contains("%PDF-".utf8) && bytes.suffix(64).contains("%%EOF".utf8))
    }

    static let damaged = Fault("this PDF is damaged or cut short. Save or download it again")
    /// A PDF with fewer letters and digits than this is a scan, with only a stamp or page numbers
    /// as text.
    private static let fewestCharacters = 12
    /// Private-use characters that replace the tags `<b>`, `</b>`, `<i>` and `</i>` before parsing,
    /// because poppler doesn't always nest them properly.
    private static let marks: [(tag: String, mark: Character)] = [
        ("<b>", "\u{F0000}"), ("</b>", "\u{F0001}"), ("<i>", "\u{F0002}"), ("</i>", "\u{F0003}"),
    ]

    package static func pages(in bytes: [UInt8]) throws -> [[TextRun]] {
        let pages = try pages(inXML: Poppler.xml(of: bytes))
        guard pages.count <= FormatLimits.documentPages else {
            throw Fault(
                "this PDF has more than the limit of \(FormatLimits.documentPages) pages. "
                    + "Save just the menu's pages as a PDF of their own")
        }
        let characters = pages.joined().lazy.flatMap(\.text).filter { $0.isLetter || $0.isNumber }
        guard characters.prefix(fewestCharacters).count == fewestCharacters else {
            throw Fault(
                "this PDF is a scan or a picture, and holds no text. Ask whoever made the menu for its "
                    + "original file, or have a program with text recognition (OCR) read it first")
        }
        return pages
    }

    package static func pages(inXML xml: [UInt8]) throws(Fault) -> [[TextRun]] {
        var pages: [[TextRun]] = []
        var fonts: [String: TextRun.Font] = [:]
        var open: (font: TextRun.Font, box: [Int])?
        var runCount = 0
        do throws(Fault) {
            try XMLWalk.walk(wellFormed(xml)) { event in
                switch event {
                case .open(let element) where "page" ~= element: pages.append([])
                case .open(let element) where "fontspec" ~= element:
                    fonts[element["id"] ?? ""] = font(of: element)
                case .open(let element) where "text" ~= element:
                    let box = [
                        element["left"], element["top"], element["width"], element["height"],
                    ]
                    open = fonts[element["font"] ?? ""].map { ($0, box.map(length)) }
                case .close(let element, let text) where "text" ~= element:
                    runCount += 1
                    guard let (font, box) = open, !pages.isEmpty, runCount <= FormatLimits.textRuns
                    else { return }
                    pages[pages.count - 1] += TextRun.parts(
                        parts(of: text, in: font), left: box[0], top: box[1], width: max(box[2], 0),
                        height: max(box[3], 1))
                default: break
                }
            }
        } catch {
            throw damaged
        }
        guard runCount <= FormatLimits.textRuns else { throw tooMuchText }
        return pages
    }

    static let tooMuchText = Fault(
        "this document has far more text than a menu. Save just the menu's pages, and import those")

    /// Reads a length and clamps it, so that no sum of lengths can overflow.
    private static func length(_ text: String?) -> Int {
        min(max(Int(text ?? "") ?? 0, -100_000), 100_000)
    }

    private static func font(of element: XMLElement) -> TextRun.Font {
        // A subset's name starts with six random letters and a plus.
        let family = String(element["family"]?.split(separator: "+").last ?? "").lowercased()
        return TextRun.Font(
            size: length(element["size"]),
            isBold: ["bold", "black", "heavy", "demi"].contains(where: family.contains),
            isItalic: ["italic", "oblique"].contains(where: family.contains),
            face: family + (element["color"] ?? ""))
    }

    private static func parts(of text: String, in usual: TextRun.Font) -> [(String, TextRun.Font)] {
        var parts = [(text: "", font: usual)]
        for character in text {
            guard let mark = marks.firstIndex(where: { $0.mark == character }) else {
                parts[parts.count - 1].text.append(character)
                continue
            }
            var font = parts[parts.count - 1].font
            if mark < 2 { font.isBold = mark == 0 || usual.isBold }
            if mark >= 2 { font.isItalic = mark == 2 || usual.isItalic }
            parts.append(("", font))
        }
        return parts.filter { !$0.text.isEmpty }
    }

    /// Makes poppler's output into XML that `XMLWalk` accepts. Poppler writes a document type, and
    /// passes on whatever bytes a font gives for its letters.
    private static func wellFormed(_ xml: [UInt8]) -> [UInt8] {
        let start = xml.firstRange(of: "<pdf2xml".utf8)?.lowerBound ?? 0
        var text = String(xml[start...].filter { $0 >= .space || $0 == .newline }[...])
        for (tag, mark) in marks { text = text.replacingOccurrences(of: tag, with: String(mark)) }
        text = text.replacingOccurrences(
            of: "<a [^>]*>|</a>|[\\uFFFE\\uFFFF]", with: "", options: .regularExpression)
        return Array(text.utf8)
    }
}
