// swift-tools-version: 6.1
import PackageDescription

// A site that keeps the standard theme but for its receipts, as docs/reference/templates.md describes.
let package = Package(
    name: "custom",
    dependencies: [.package(name: "Carte", path: "../..")],
    targets: [
        .executableTarget(
            name: "custom", dependencies: [.product(name: "CarteKit", package: "Carte")])
    ]
)
