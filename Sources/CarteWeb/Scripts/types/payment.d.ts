// Ways to pay, as Swift writes them in Output/PaymentRules.swift, and what is known of a payment.

interface BankAccount {
  scheme: "epc" | "spayd";
  iban: string;
  holder: string;
  bic?: string;
}

type BankCode = BankAccount | { scheme: "emv"; text: string };

interface WayToPay {
  /** The way's name as it is written in the settings. An order names the way by this. */
  id: string;
  name: string;
  /** The value of the way's input at checkout, and of its button on the board. */
  value: string;
  link?: string;
  bank?: BankCode;
  /** How many decimals the payment service uses for amounts. */
  decimals: number;
  isStripe?: true;
}

/** What is to be paid for an order, in the shop's units. */
interface Due {
  amount: number;
  reference: string;
}

/** The members of Stripe's `checkout.session` that the board reads. */
interface StripeSession {
  id: string;
  client_reference_id: string | null;
  /** When the session was created, in seconds since 1970. */
  created: number;
  payment_status: string;
  amount_total: number | null;
  /** The currency's code, in lower case. */
  currency: string | null;
  livemode: boolean;
}

interface StripeAnswer {
  sessions: StripeSession[];
  /** What went wrong, if the list may be incomplete. */
  trouble?: "refused" | "failed";
}

/** A payment that a service has confirmed, in that service's units. */
interface OnlineReceipt {
  id: string;
  amount: number;
  currency: string;
}

interface PaymentNews {
  state: "waiting" | "short" | "paid" | "refund" | "unknown";
  text: string;
  /** What is still to be paid, in the shop's units. */
  missing: number;
}

/** The part of the QR library that is used. */
declare module "qrcode-generator" {
  interface Code {
    addData(text: string): void;
    make(): void;
    getModuleCount(): number;
    isDark(row: number, column: number): boolean;
  }

  const qrcode: {
    /** Version 0 is the smallest that fits. */
    (version: number, correction: "M"): Code;
    stringToBytes: (text: string) => number[];
  };
  export default qrcode;
}
