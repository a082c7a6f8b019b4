/// A picture that lies in or over a sheet's cells.
package struct SheetPicture {
    /// The row's index, from zero.
    package let row: Int
    /// The columns that the picture covers.
    package let columns: ClosedRange<Int>
    /// The picture's file, or nil if the workbook refers to a picture that it lacks.
    package let bytes: [UInt8]?
}

/// Finds a workbook's pictures. Nothing is unpacked until a sheet's pictures are asked for.
final class WorkbookPictures {
    /// How a cell refers to the picture that is in it.
    enum Reference {
        /// Excel's way: an entry of the workbook's value metadata, counted from one.
        case metadata(Int)
        /// WPS Office's way: the name in a `DISPIMG` formula.
        case name(String)
    }

    private let parts: WorkbookParts
    private let related: [WorkbookParts.Relation]
    /// The pictures unpacked so far, by part, since one picture may stand in any number of cells.
    private var unpacked: [String: [UInt8]] = [:]

    init(parts: WorkbookParts, related: [WorkbookParts.Relation]) {
        self.parts = parts
        self.related = related
    }

    func pictures(of sheet: Worksheet, in part: String) throws(Fault) -> [SheetPicture] {
        var found: [SheetPicture] = []
        if !sheet.picturesInCells.isEmpty {
            let byMetadata = try partsByMetadata()
            let byName = try partsByName()
            for (row, column, reference) in sheet.picturesInCells {
                let image =
                    switch reference {
                    case .metadata(let number): byMetadata[number]
                    case .name(let name): byName[name]
                    }
                found.append(
                    SheetPicture(row: row, columns: column...column, bytes: bytes(of: image)))
            }
        }
        for drawing in try parts.relations(of: part) where drawing.type == "drawing" {
            let images = try parts.partsByID(of: drawing.part)
            for anchor in try PictureAnchor.all(in: parts.contents(of: drawing.part)) {
                found.append(
                    SheetPicture(
                        row: anchor.row(in: sheet), columns: anchor.columns,
                        bytes: bytes(of: images[anchor.imageID])))
            }
        }
        return found
    }

    private func bytes(of part: String?) -> [UInt8]? {
        guard let part else { return nil }
        unpacked[part] = unpacked[part] ?? (try? parts.contents(of: part))
        return unpacked[part]
    }

    private func part(_ type: String) -> String? {
        related.first { $0.type.lowercased() == type.lowercased() }?.part
    }

    /// An attribute of each tag of one name, in the order of the file.
    private func attributes(_ attribute: StaticString, of tag: StaticString, in part: String)
        throws(Fault) -> [String]
    {
        var found: [String] = []
        try XMLWalk.walk(parts.contents(of: part), withExtensions: true) { event in
            guard case .open(let element) = event, tag ~= element else { return }
            found.append(element[attribute] ?? "")
        }
        return found
    }

    /// The picture part for each metadata number. Excel links a cell's metadata to a block, the
    /// block to a rich value, and the rich value to a relation.
    private func partsByMetadata() throws(Fault) -> [Int: String] {
        guard let metadata = part("sheetMetadata"), let relations = part("richValueRel") else {
            return [:]
        }
        func element<Element>(at index: String?, of list: [Element]) -> Element? {
            index.flatMap { Int($0) }.flatMap { list.indices.contains($0) ? list[$0] : nil }
        }
        let blocks = try attributes("i", of: "rvb", in: metadata)
        let values = try imageIndicesOfRichValues()
        let ids = try attributes("id", of: "rel", in: relations)
        let images = try parts.partsByID(of: relations)
        var found: [Int: String] = [:]
        for (index, block) in try blocksOfValueMetadata(in: metadata).enumerated() {
            let image = element(at: element(at: block, of: blocks), of: values) ?? nil
            found[index + 1] = element(at: image, of: ids).flatMap { images[$0] }
        }
        return found
    }

    private func blocksOfValueMetadata(in part: String) throws(Fault) -> [String] {
        var blocks: [String] = []
        var isAmongValues = false
        try XMLWalk.walk(parts.contents(of: part)) { event in
            switch event {
            case .open("valueMetadata"): isAmongValues = true
            case .close("valueMetadata", _): isAmongValues = false
            case .open(let record) where "rc" ~= record && isAmongValues:
                blocks.append(record["v"] ?? "")
            default: break
            }
        }
        return blocks
    }

    /// For each rich value, the index of its picture's relation. Nil for a value that is no
    /// picture.
    private func imageIndicesOfRichValues() throws(Fault) -> [String?] {
        guard let values = part("rdRichValue"), let structures = part("rdRichValueStructure") else {
            return []
        }
        var keysOfStructures: [[String]] = []
        try XMLWalk.walk(parts.contents(of: structures)) { event in
            guard case .open(let element) = event else { return }
            if "s" ~= element { keysOfStructures.append([]) }
            if "k" ~= element, let last = keysOfStructures.indices.last {
                keysOfStructures[last].append(element["n"] ?? "")
            }
        }
        var indices: [String?] = []
        var keysLeft: ArraySlice<String> = []
        try XMLWalk.walk(parts.contents(of: values)) { event in
            switch event {
            case .open(let value) where "rv" ~= value:
                let structure = value["s"].flatMap { Int($0) } ?? -1
                keysLeft =
                    keysOfStructures.indices.contains(structure)
                    ? keysOfStructures[structure][...] : []
                indices.append(nil)
            case .close("v", let text):
                guard keysLeft.popFirst() == "_rvRel:LocalImageIdentifier" else { return }
                indices[indices.count - 1] = text
            default: break
            }
        }
        return indices
    }

    private func partsByName() throws(Fault) -> [String: String] {
        guard let list = part("cellImage") else { return [:] }
        let images = try parts.partsByID(of: list)
        let names = try attributes("name", of: "cNvPr", in: list)
        let ids = try attributes("embed", of: "blip", in: list)
        return Dictionary(zip(names, ids)) { first, _ in first }.compactMapValues { images[$0] }
    }
}
