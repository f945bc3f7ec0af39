import type { SoldLine } from "./sale"

/** A line as a shopper sees it, on a page or in an e-mail. */
export type OrderedLine = Pick<
  SoldLine,
  | "packId"
  | "slug"
  | "name"
  | "brand"
  | "nativeName"
  | "nativeLanguage"
  | "size"
  | "picture"
  | "ageRestricted"
  | "temperature"
  | "weighed"
  | "substitutable"
  | "quantity"
  | "pricePence"
  | "totalPence"
>
