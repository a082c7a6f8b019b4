// swift-tools-version: 6.1
import PackageDescription

let package = Package(
    name: "frozen",
    dependencies: [.package(name: "Carte", path: "../../../..")],
    targets: [
        .executableTarget(
            name: "frozen", dependencies: [.product(name: "CarteKit", package: "Carte")])
    ]
)
