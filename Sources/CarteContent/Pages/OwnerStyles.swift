import CarteFiles
import CarteSite

extension PictureLibrary {
    /// `theme.css`, with each `url(images/…)` checked and pointed at the published picture.
    func ownerStyles(_ source: Source) -> String {
        let bytes = source.bytes
        var styles = ""
        var copied = 0
        var index = 0
        while index < bytes.count {
            if bytes[index...].starts(with: "/*".utf8) {
                index =
                    bytes[(index + 2)...].firstRange(of: Array("*/".utf8))?.upperBound
                    ?? bytes.count
            } else if bytes[index...].starts(with: "url(".utf8) {
                let inside = bytes[(index + 4)...].drop(while: \.isBlank)
                let quote = inside.first.flatMap { $0 == "\"" || $0 == "'" ? $0 : nil }
                let closer = quote ?? UInt8(ascii: ")")
                let path = inside.dropFirst(quote == nil ? 0 : 1).prefix {
                    !($0 == closer || $0 == "#" || $0 == "?")
                }
                let name = String(path).trimmed
                let isPicture =
                    name.pathComponents.first { $0 != "." && $0 != ".." } == "images"
                    && staticFile(named: name) == nil
                if isPicture,
                    let picture = picture(
                        named: name, at: source.start.advanced(by: path.startIndex))
                {
                    styles +=
                        String(bytes[copied..<path.startIndex]) + picture.address.file.asURLPath
                    copied = path.endIndex
                }
                index = path.endIndex
            } else {
                index += 1
            }
        }
        return styles + String(bytes[copied...])
    }
}
