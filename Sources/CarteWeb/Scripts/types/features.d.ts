// The points at which an optional feature joins a page.

declare var carteFeatures: Features;

interface Features {
  /** Called before a page draws anything. */
  onStart: ((app: App) => void)[];
  /** Called once a page's own views are bound. Only the menu's page hands over a sheet. */
  onReady: ((app: App, sheet?: import("../core/choosing/sheet.js").Sheet) => void)[];
  /** Called once the board has its tickets and its menu, before it draws them. */
  onBoard: ((kitchen: Kitchen) => void)[];
  /** Called each time that the checkout is drawn. */
  onCheckout: ((
    form: HTMLElement,
    assessment: import("../core/state/checkout.js").Assessment,
    catalog: Catalog,
  ) => void)[];

  /** By how many milliseconds the relay's clock is ahead of this device's. */
  clockError?: number;

  // Each of these is set by one feature, and the page does without it where that is left out.
  plural?: (translation: string, count: unknown) => string;
  /** What checkout would ask for these lines, with offers, charges and tax. */
  amountToPay?: (app: App, lines: CartLine[]) => number;
  /** Set by the script that a wide screen loads for itself. */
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
  /** Tries the offers on the lines that have a price. `billWith` gives the bill of one try. */
  bestBill?: (
    lines: PricedLine[],
    request: Omit<DraftRequest, "quoted">,
    shop: Shop,
    billWith: (savings: Savings) => Bill,
  ) => Bill;
  /** Shows how an order that has gone can be paid, within its `[data-payment]`. */
  showWayToPay?: (view: HTMLElement, entry: PlacedOrder, catalog: Catalog) => void;
  /** Draws the code for a way to pay, within its `[data-pay-box]`. */
  showPayCode?: (view: HTMLElement, way: WayToPay | undefined, due: Due, catalog: Catalog) => void;
  /** What the board knows of a ticket's payment from the service itself. */
  paymentNews?: (ticket: Ticket) => PaymentNews | undefined;
  /** Leaves out the times for which the kitchen has no room for these lines. */
  timesWithRoom?: (slots: Slot[], lines: LineRequest[]) => Slot[];
  /** Hides further cards, and tells whether any filter is on. */
  filterCards?: (form: HTMLElement, cards: HTMLElement[]) => boolean;
  savingsNow?: (mode: Mode, shop: Shop) => (product: Product) => number;
  searchIndex?: (app: App, results: HTMLElement) => (query: string) => Promise<number>;
  stampedPage?: ReturnType<typeof import("../features/page-stamps.js").stampedPage>;
}
