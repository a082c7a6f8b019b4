import CarteFiles

extension String {
    /// A title made from a file's name. `2-hot_drinks.csv` gives "Hot drinks", because the number
    /// only sets the order.
    package var titleFromFileName: String {
        let stem = fileStem
        let afterNumber = stem.drop(while: \.isNumber)
        let isNumbered =
            afterNumber.count < stem.count && afterNumber.count > 1
            && "-_ .".contains(afterNumber.prefix(1))
        let title = (isNumbered ? afterNumber.dropFirst() : stem[...]).split { "-_ ".contains($0) }
            .joined(separator: " ")
        return title.prefix(1).uppercased() + title.dropFirst()
    }
}
