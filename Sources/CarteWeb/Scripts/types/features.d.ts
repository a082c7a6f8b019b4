// The points at which an optional feature joins a page.

declare var carteFeatures: Features;

interface Features {
  /** The functions that run before a page draws anything. */
  onStart: ((app: App) => void)[];
  /** The functions that run once a page's views are bound. Only the menu hands over a sheet. */
  onReady: ((app: App, sheet?: import("../core/choosing/sheet.js").Sheet) => void)[];
  /** The functions that run once the board has its tickets and its menu, before it draws them. */
  onBoard: ((kitchen: Kitchen) => void)[];
  /** The functions that run each time that the checkout is drawn. */
  onCheckout: ((
    form: HTMLElement,
    assessment: import("../core/state/checkout.js").Assessment,
    catalog: Catalog,
  ) => void)[];

  /** By how many milliseconds the relay's clock is ahead of this device's. */
  clockError?: number;

  // Each member below is set by one feature. A page works without it in a shop that doesn't use
  // that feature.
  plural?: (translation: string, count: unknown) => string;
  /** Gives the bill that checkout would show for these lines, with offers, charges and tax. */
  billOfCart?: (app: App, lines: CartLine[]) => Bill;
  /** Starts the cart beside the menu. Only a wide screen loads the script that sets this. */
  startSideCart?: (
    app: App,
    sheet: import("../core/choosing/sheet.js").Sheet,
    panel: HTMLElement,
  ) => void;
  fly?: (source: Element) => void;
  choicePrices?: typeof import("../features/choice-prices.js").choicePrices;
  questions?: typeof import("../features/choice-forms.js").questions;
  richChoices?: typeof import("../features/rich-choices.js").richChoices;
  relay?: typeof import("../features/relay-orders.js").relay;
  /** The shop's own charges and the deposits, for the lines that have a price. */
  chargesOn?: (lines: PricedLine[], mode: Mode, catalog: Catalog) => Charge[];
  /**
   * Finds the best bill that the offers give for the priced lines. `billWith` gives the bill for
   * one combination of offers.
   */
  bestBill?: (
    lines: PricedLine[],
    request: Omit<DraftRequest, "quoted">,
    shop: Shop,
    billWith: (savings: Savings) => Bill,
  ) => Bill;
  /** Shows how to pay for an order that has been sent, in the view's `[data-payment]`. */
  showWayToPay?: (view: HTMLElement, entry: PlacedOrder, catalog: Catalog) => void;
  /** Draws the code for a way to pay, within its `[data-pay-box]`. */
  showPayCode?: (view: HTMLElement, way: WayToPay | undefined, due: Due, catalog: Catalog) => void;
  /** Gives what the payment service has told the board about a ticket's payment. */
  paymentNews?: (ticket: Ticket) => PaymentNews | undefined;
  /** Leaves out the times for which the kitchen has no room for these lines. */
  timesWithRoom?: (slots: Slot[], lines: LineRequest[]) => Slot[];
  /** Hides the cards that the filters rule out, and returns whether any filter is on. */
  filterCards?: (form: HTMLElement, cards: HTMLElement[]) => boolean;
  savingsNow?: (mode: Mode, shop: Shop) => (product: Product) => number;
  searchIndex?: (app: App, results: HTMLElement) => (query: string) => Promise<number>;
  stampedPage?: ReturnType<typeof import("../features/page-stamps.js").stampedPage>;
}
