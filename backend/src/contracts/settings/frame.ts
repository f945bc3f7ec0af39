import type { AccountSummary } from "../accounts/account"
import type { CartSummary } from "../cart/cart"
import type { DeliveryTerms } from "../delivery/option"
import type { PageLook } from "../look/look"
import type { AddingTo } from "../orders/additions"
import type { Navigation } from "../site/navigation"
import type { ShopDetails } from "./stored"

export type PaymentMode = "stripe" | "demo" | "off"

/** A read with this header is answered as `Framed`, which saves a page its second request. */
export const FRAME_HEADER = "x-with-frame"

export interface Framed {
  frame: Frame
  /** What the route would have answered alone, be it a refusal. */
  framedReply: unknown
}

/** What the header and footer of every page need. */
export interface Frame {
  shop: ShopDetails
  navigation: Navigation
  look: PageLook
  delivery: DeliveryTerms[]
  /** The delivery charge in one line, as in "Delivery £4.99, free over £50". */
  deliveryNote: string
  payments: PaymentMode
  hasDemoData: boolean
  /** The top of the category menu, which must be in the page to open without scripts. */
  categories: { name: string; slug: string }[]
  /** Something is reduced to clear. */
  hasClearance: boolean
  /** Videos or live cooking are on. Nothing else needs a shopper's consent to cookies. */
  usesYouTube: boolean
  /** There is a video or a session to show, so that consent is worth asking for. */
  hasVideos: boolean
  cart: CartSummary
  addingTo: AddingTo | null
  account: AccountSummary | null
}
