import CarteCommands
import CarteTemplates

// `swift run generate` is short for `swift run carte generate`.
Carte.main(theme: .standard, arguments: ["generate"] + CommandLine.arguments.dropFirst())
