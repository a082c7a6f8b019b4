import CarteFiles
import CartePrinting

/// How `receipt` and `order` are asked to print.
struct PrintOptions {
    enum Format: String, CaseIterable { case text, json, escpos }

    static let all = [formatOption, widthOption, encodingOption]

    private static let formatOption = Command.Option(
        name: "format", value: "text|json|escpos", help: "How to print it (default: text)")
    private static let widthOption = Command.Option(
        name: "width", value: "N",
        help: "Characters to a line (default: 42; 58 mm paper has 32, and 80 mm has 48)")
    private static let encodingOption = Command.Option(
        name: "encoding", value: "NAME",
        help: "The printer's character set, for escpos: "
            + PrinterEncoding.allCases.map(\.rawValue).joined(separator: ", "))

    let format: Format
    private let width: Int
    private let encoding: PrinterEncoding
    private let typeface: Typeface

    init(_ arguments: Arguments) throws {
        format = try arguments.keyword(Self.formatOption) ?? .text
        width = try arguments.integer(Self.widthOption, in: 16...200) ?? 42
        encoding = try arguments.keyword(Self.encodingOption) ?? .utf8
        typeface = try Typeface(format == .escpos ? encoding : .utf8)
    }

    func slip(_ fill: (inout Slip) -> Void) -> Slip {
        var slip = Slip(width: width, typeface: typeface)
        fill(&slip)
        return slip
    }

    /// A printer cuts the paper after each slip, and text has a blank line between them.
    func bytes(of slips: some Sequence<Slip>) -> [UInt8] {
        format == .escpos
            ? slips.flatMap { $0.escPos(encoding) }
            : Array(slips.map(\.text).joined(separator: "\n").utf8)
    }
}
