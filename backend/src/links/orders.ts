import { defineLink } from "@medusajs/framework/utils"
import orders from "@medusajs/medusa/order"
import books from "../features/books/module"
import catalogue from "../features/catalogue/module"
import checkout from "../features/checkout/module"
import couriers from "../features/couriers/module"
import ledger from "../features/orders/module"
import picking from "../features/picking/module"
import reviews from "../features/reviews/module"
import stock from "../features/stock/module"
import van from "../features/van/module"

const LINKED = [
  books.linkable.issuedDocument,
  catalogue.linkable.unitsInOrder,
  checkout.linkable.checkout,
  couriers.linkable.consignment,
  ledger.linkable.orderEntry,
  ledger.linkable.orderRecord,
  picking.linkable.pickTick,
  reviews.linkable.productReview,
  stock.linkable.stockMovement,
  van.linkable.vanStop,
]

// Lets Query follow each `order_id` of ours. Read-only links have no table.
for (const linkable of LINKED)
  defineLink({ linkable, field: "order_id" }, orders.linkable.order, { readOnly: true })
