import CarteContent

/// What a till's word for a row's status or type says of the money. The words are model-translated.
enum RowStatus {
    case sale
    /// Money that was paid back, such as `Refund` or `返品`.
    case refund
    /// A sale of which all was paid back, such as `Refunded`.
    case refunded
    /// A row that was never paid for, such as `Void` or `Order cancelled`.
    case void
    /// A sale of which a part was paid back, such as `Partial refund`.
    case partialRefund

    /// Reads a status. Fails unless every word of the text is understood, and they agree.
    init?(_ text: String) {
        let words = text.split { !$0.isLetter }.map { ColumnNames.form(String($0)) }
        if let whole = Self.byWord[words.joined()] {
            self = whole
            return
        }
        let telling = words.filter { !Self.fillers.contains($0) && !Self.partly.contains($0) }
        let meanings = telling.map { Self.byWord[$0] }
        // In `Refund completed` and `Sale voided`, the word for a sale adds nothing.
        let others = Set(meanings.filter { $0 != .sale })
        guard !meanings.isEmpty, others.count <= 1, let meaning = others.first ?? .sale else {
            return nil
        }
        guard words.contains(where: Self.partly.contains) else {
            self = meaning
            return
        }
        guard meaning == .refund || meaning == .refunded else { return nil }
        self = .partialRefund
    }

    private static let fillers = ColumnNames.forms(
        ofWords:
            """
            fully full in by and the customer staff merchant restaurant shop system item line receipt
            transaction was is vollständig komplett vom kunden entièrement totalmente
            """)
    private static let partly = ColumnNames.forms(
        ofWords:
            "partial partially partly teilweise partiel partiellement parcial parcialmente parziale"
    )

    private static let byWord: [String: RowStatus] = {
        let lists: [(RowStatus, String)] = [
            (
                .sale,
                """
                sale sales sold order purchase payment paid complete completed closed done finished ok success
                successful succeeded approved accepted confirmed settled captured authorized authorised fulfilled
                delivered served collected picked-up shipped active normal regular standard valid invoice charge
                dine-in eat-in takeaway takeout to-go pickup collection delivery online counter table pos cash card
                verkauf bestellung bezahlt zahlung abgeschlossen erledigt geliefert rechnung bon umsatz abholung lieferung
                vente commande payé payée paiement terminé terminée livré livrée validé validée
                venta pedido pagado pagada pago completado completada cerrado cerrada entregado cobrado finalizado
                vendita ordine pagato completato chiuso venda concluído entregue verkoop betaald voltooid
                sprzedaż opłacone 販売 売上 通常 完了 支払済 支払い済み 会計済 会計済み 配膳済 配膳済み 提供済 提供済み 销售 銷售 完成 已完成 已付款 已支付 已結帳 已结账 正常
                판매 완료 결제완료
                """
            ),
            (
                .refund,
                """
                refund refunds return returns credit-note credit chargeback reversal rückerstattung erstattung retoure
                rückgabe gutschrift rückzahlung remboursement retour avoir reembolso devolución abono rimborso reso
                devolução estorno terugbetaling zwrot iade возврат 返品 返金 退款 退貨 退货 환불 반품
                """
            ),
            (
                .refunded,
                """
                refunded returned reversed erstattet rückerstattet zurückerstattet retourniert remboursé remboursée
                retourné reembolsado reembolsada devuelto rimborsato estornado devolvido terugbetaald 返金済 返金済み
                返品済 已退款 已退貨 已退货 환불완료
                """
            ),
            (
                .void,
                """
                void voided cancel cancelled canceled cancellation delete deleted declined denied failed rejected refused
                expired abandoned aborted storno storniert stornierung abgelehnt abgebrochen gelöscht fehlgeschlagen
                annulé annulée annulation refusé refusée rejeté échoué anulado anulada anulación cancelado cancelada
                rechazado rechazada fallido annullato annullata rifiutato stornato recusado geannuleerd anulowane
                iptal отменен отменён 取消 取消し 取り消し 取消済 キャンセル キャンセル済 キャンセル済み 已取消 作廢 作废 취소
                """
            ),
            (.partialRefund, "teilerstattung teilrückerstattung 部分退款 一部返金 부분환불"),
        ]
        return WordTable.make(lists)
    }()

}
