import CarteCommands
import CarteTemplates

Carte.main(theme: .standard)
