export { checkOrderable, checkPayableByCard } from "./check-payable"
export { readCheckout } from "./checkout-rows"
export { comeBack } from "./come-back"
export { type CheckoutRecord, UNFINISHED } from "./module"
export { goodsOf, type OrderGoods, recipientOf, toOrderGoods, toSnapshot } from "./order-goods"
export { inPlacingTurn } from "./placing-turn"
export { Opening, unplacedMail } from "./rules/checkout-mails"
export { returnOrigin } from "./rules/return-origin"
export { isReadDue, NEWS_LONGEST_MS } from "./rules/stripe-reads"
export {
  afterPlacing,
  closeCheckouts,
  LEAST_PAGE_LIFE_MS,
  type Placement,
  placeOrder,
  settlePage,
} from "./settle-checkout"
export { guestCustomerId, startPayment } from "./start-payment"
export { checkStripe, readStripeFault } from "./stripe-fault"
export { settleCheckouts } from "./sweep-checkouts"
