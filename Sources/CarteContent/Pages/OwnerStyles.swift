import CarteSite

extension PictureLibrary {
    /// `theme.css`, with each `url(images/…)` checked and pointed at the published picture.
    func ownerStyles(_ source: Source) -> String {
        var (styles, rest) = ("", source.bytes[...])
        while let open = rest.firstRange(of: Array("url(".utf8)),
            let close = rest[open.upperBound...].firstIndex(of: UInt8(ascii: ")"))
        {
            let written = String(rest[open.upperBound..<close])
            let name = written.filter { $0 != "\"" && $0 != "'" }.trimmed
            let isPicture =
                name.pathComponents.first { $0 != "." && $0 != ".." } == "images" && staticFile(named: name) == nil
            let file =
                isPicture ? picture(named: name, at: source.start.advanced(by: open.upperBound))?.address.file : nil
            styles += String(rest[..<open.upperBound]) + (file?.asURLPath ?? written)
            rest = rest[close...]
        }
        return styles + String(rest)
    }
}
