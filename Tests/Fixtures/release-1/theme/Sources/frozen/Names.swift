import CarteSite

// None of these has a `default`, so a new case would stop this theme from compiling.

func name(of mode: Ordering.Mode) -> String {
    switch mode {
    case .pickup: "I'll collect it"
    case .delivery: "Bring it to me"
    case .table: "I'm at a table"
    }
}

func name(of channel: Ordering.Channel) -> String {
    switch channel {
    case .post: "Post it again"
    case .whatsapp: "WhatsApp"
    case .line: "LINE"
    case .sms: "SMS"
    case .email: "Email"
    }
}

func name(of look: Appearance.Look) -> String {
    switch look {
    case .classic: "Classic cart"
    case .modern: "Modern cart"
    case .bold: "Bold cart"
    }
}
