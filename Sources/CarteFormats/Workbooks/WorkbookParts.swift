/// The files inside a workbook, and how they refer to one another.
struct WorkbookParts {
    struct Relation {
        let id: String
        /// The last word of the type's address, such as `worksheet`.
        let type: String
        let part: String
    }

    private let archive: ZipArchive

    init(_ bytes: [UInt8]) throws(Fault) { archive = try ZipArchive(bytes) }

    func contents(of part: String) throws(Fault) -> [UInt8] {
        guard let contents = try archive.contents(of: part) else { throw ZipArchive.damaged }
        return contents
    }

    /// The parts that one part refers to. An empty name stands for the workbook as a whole.
    func relations(of part: String) throws(Fault) -> [Relation] {
        let name = part.split(separator: "/").last ?? ""
        let folder = String(part.dropLast(name.count))
        guard let list = try archive.contents(of: "\(folder)_rels/\(name).rels") else { return [] }
        var found: [Relation] = []
        try XMLWalk.walk(list) { event in
            guard case .open(let attributes) = event, "Relationship" ~= attributes,
                let target = attributes["Target"],
                let type = attributes["Type"]?.split(separator: "/").last
            else { return }
            let part = Self.resolved(target.hasPrefix("/") ? target : folder + target)
            found.append(Relation(id: attributes["Id"] ?? "", type: String(type), part: part))
        }
        return found
    }

    /// The parts that one part refers to, by the ids that it has for them.
    func partsByID(of part: String) throws(Fault) -> [String: String] {
        Dictionary(try relations(of: part).map { ($0.id, $0.part) }) { first, _ in first }
    }

    private static func resolved(_ path: String) -> String {
        var names: [Substring] = []
        for name in path.split(separator: "/") {
            if name == ".." { _ = names.popLast() } else { names.append(name) }
        }
        return names.joined(separator: "/")
    }
}
