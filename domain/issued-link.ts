export type Delivery = "mailed" | "mail_failed" | "by_hand";

/** Shown once to whoever issued it, mailed or not, so that a mail failure loses no invitation. */
export interface IssuedLink {
  name: string;
  email: string;
  url: string;
  expiresInDays: number;
  delivery: Delivery;
}
