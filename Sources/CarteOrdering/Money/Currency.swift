/// An ISO 4217 currency, with the number of decimals that the shop uses.
public struct Currency: Hashable, Sendable {
    /// The ISO 4217 code, such as `EUR`.
    public let code: String
    /// How many digits follow the point: 2 for the euro, 0 for the yen.
    public let decimals: Int

    package init(code: String, decimals: Int? = nil) {
        self.code = code
        self.decimals = decimals ?? Self.usualDecimals(of: code)
    }

    /// The amount for machines: "7.90", whatever the language.
    public func decimalString(_ amount: Money) -> String {
        amount.minorUnits.decimalString(places: decimals)
    }

    /// The decimals of ISO 4217's minor unit, which payment services count in.
    package var isoDecimals: Int {
        ["HUF", "IDR", "TWD"].contains(code) ? 2 : Self.usualDecimals(of: code)
    }

    package static let codes = (twoDecimals + " " + noDecimals + " " + threeDecimals).utf8
        .split(separator: UInt8(ascii: " ")).map { String(decoding: $0, as: UTF8.self) }

    private static func usualDecimals(of code: String) -> Int {
        if noDecimals.split(separator: " ").contains(code[...]) { return 0 }
        return threeDecimals.split(separator: " ").contains(code[...]) ? 3 : 2
    }

    // ISO gives HUF, IDR and TWD two decimals, which no till there uses.
    private static let noDecimals =
        "BIF CLP DJF GNF HUF IDR ISK JPY KMF KRW PYG RWF TWD UGX VND VUV XAF XOF XPF"
    private static let threeDecimals = "BHD IQD JOD KWD LYD OMR TND"
    private static let twoDecimals = """
        USD EUR GBP AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BRL BSD BTN BWP BYN BZD CAD \
        CDF CHF CNY COP CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB FJD FKP GEL GHS GIP GMD GTQ GYD HKD HNL HRK HTG ILS \
        INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR \
        MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD \
        SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TZS UAH UYU UZS VED VES WST XCD XCG YER ZAR ZMW ZWG
        """
}
