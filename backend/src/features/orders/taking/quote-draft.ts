import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { NO_CHOICES } from "#contracts/cart/stored-cart"
import { underName } from "#contracts/catalogue/naming"
import { roughly } from "#contracts/catalogue/weighed"
import type { CheckoutDetails } from "#contracts/checkout/details"
import type { Paged, PageSearch } from "#contracts/common/paging"
import type { OrderDraft } from "#contracts/orders/inputs"
import type { PackChoice, StaffQuote } from "#contracts/orders/managed-order"
import { findAccount, readAddresses } from "#features/accounts"
import { allowanceOf, limitWording, type Quote, quoteCart, sizeOf, withCode } from "#features/cart"
import { everyPack, productIndex } from "#features/catalogue"
import { takesLivePayments } from "#platform/environment"
import { Refusal, wrongField } from "#platform/refusal"
import { addsToOf } from "../additions/first-order"
import { readOrder } from "../ledger"
import type { Order } from "../rules/order"

async function readKnownDetails(
  container: MedusaContainer,
  id: string,
): Promise<Partial<CheckoutDetails>> {
  const [customer] = await container.resolve(Modules.CUSTOMER).listCustomers({ id })
  if (!customer) throw wrongField("customerId", "That customer is no longer here")
  const [address] = await readAddresses(container, id)
  return {
    ...address,
    email: customer.email ?? "",
    firstName: address?.firstName || (customer.first_name ?? ""),
    lastName: address?.lastName || (customer.last_name ?? ""),
    company: address?.company || (customer.company_name ?? ""),
    phone: address?.phone || (customer.phone ?? ""),
  }
}

/** The cart's own notices speak to a shopper. */
function noticeForStaff(packId: string, { lines }: Quote): string {
  const found = productIndex.pack(packId)
  if (!found) return "An item is not on sale."
  const held = new Map(lines.map(({ pack, quantity }) => [pack.id, quantity]))
  const { most, orderLimit } = allowanceOf(found, held)
  if (orderLimit !== null) return `${limitWording(found, orderLimit)}.`
  const { name } = found.entry.card
  return most ? `Only ${most} of ${name} can be ordered.` : `${name} has sold out.`
}

export function customerOf({ head }: Order): string | null {
  return head.accountId ?? head.customerId
}

/** An addition to an addition joins the first. */
export async function readFirstOfDraft(
  container: MedusaContainer,
  { addsTo }: OrderDraft,
): Promise<Order | null> {
  if (!addsTo) return null
  const order = await readOrder(container, addsTo)
  return order.first ?? order
}

/** Prices an order exactly as the checkout would for that customer. With no details, it gives theirs. */
export async function quoteDraft(container: MedusaContainer, draft: OrderDraft): Promise<Quote> {
  const { deliveryId, slotId, usePoints } = draft
  const first = await readFirstOfDraft(container, draft)
  const customerId = first ? customerOf(first) : draft.customerId
  const known = customerId && !first ? await readKnownDetails(container, customerId) : {}
  let codes: string[] = []
  for (const code of draft.codes)
    codes = await withCode(container, codes, code).catch((error: unknown) => {
      throw error instanceof Refusal ? wrongField("codes", `${error.message}: ${code}`) : error
    })
  const quote = await quoteCart(container, {
    id: null,
    accountId: customerId,
    lines: draft.lines.map(({ packId, quantity }) => ({
      ...{ id: packId, packId, quantity, seenPence: null },
      label: productIndex.pack(packId)?.entry.card.name ?? "An item",
    })),
    choices: {
      ...NO_CHOICES,
      deliveryId,
      slotId,
      usePoints,
      codes,
      addsTo: first && addsToOf(first),
      substitutes: draft.allowSubstitutes ? "all" : [],
      details: draft.details ?? known,
    },
  })
  for (const notice of quote.view.notices) notice.message = noticeForStaff(notice.packId, quote)
  return quote
}

/** By the shop's own search, so a brand, a native name, a barcode or a misspelling finds it. */
export function searchPacks({ q, limit, offset }: PageSearch): Paged<PackChoice> {
  const shelf = productIndex.shelf("all")
  const found = shelf ? productIndex.select(shelf, q ? "relevance" : "popularity", q).entries : []
  const rows = found.slice(0, offset + limit).flatMap((entry) =>
    everyPack(entry).map((pack) => {
      const [{ card }, { id, pricePence, stock, weighed = null }] = [entry, pack]
      return {
        ...{ packId: id, name: card.name, picture: card.picture, pricePence, stock, weighed },
        detail: underName({
          ...card,
          brand: card.brands.join(", "),
          size: roughly(sizeOf(pack), weighed),
        }),
      }
    }),
  )
  const count = found.reduce((total, entry) => total + everyPack(entry).length, 0)
  return { count, rows: rows.slice(offset, offset + limit) }
}

export async function readStaffQuote(
  container: MedusaContainer,
  draft: OrderDraft,
): Promise<StaffQuote> {
  const { view } = await quoteDraft(container, draft)
  const account =
    (draft.customerId ?? draft.addsTo)
      ? null
      : await findAccount(container, view.details.email.toLowerCase())
  return { ...view, live: takesLivePayments(), accountId: account?.accountId ?? null }
}
