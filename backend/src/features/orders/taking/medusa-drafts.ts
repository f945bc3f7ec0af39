import type { MedusaContainer, OrderDTO } from "@medusajs/framework/types"
import { ContainerRegistrationKeys, MathBN } from "@medusajs/framework/utils"
import { formatPence } from "#contracts/common/money"
import { toPence } from "#contracts/common/pence"
import { type OrderDraft, orderDraftSchema } from "#contracts/orders/inputs"
import { DEFAULT_DAYS_TO_PAY } from "#contracts/orders/steps"
import { fromMedusaAddress } from "#medusa/rules/address"
import { invalid, notFound, parseOrRefuse, Refusal } from "#platform/refusal"
import { quoteDraft } from "./quote-draft"
import { findTakenOrder, takeOrder } from "./take-order"

type Draft = OrderDTO & { promotions?: ({ code: string; is_automatic: boolean } | null)[] }

/** One of Medusa's draft orders, as the shop's own form would hold it. `leftOut` names its custom items. */
export async function readMedusaDraft(
  container: MedusaContainer,
  id: string,
): Promise<OrderDraft & { leftOut: string[]; totalPence: number }> {
  const { data } = await container.resolve(ContainerRegistrationKeys.QUERY).graph({
    entity: "order",
    fields: [
      "email",
      "customer_id",
      "total",
      "items.*",
      "shipping_address.*",
      "shipping_methods.*",
      "promotions.*",
    ],
    filters: { id, is_draft_order: true },
  })
  const [draft] = data as Draft[]
  if (!draft) throw notFound("That draft has been deleted, or has become an order already.")
  const items = draft.items ?? []
  const quantities = new Map<string, number>()
  for (const { variant_id: packId, quantity } of items)
    if (packId) quantities.set(packId, (quantities.get(packId) ?? 0) + Number(quantity))
  const form = parseOrRefuse(orderDraftSchema, {
    customerId: draft.customer_id,
    details: { ...fromMedusaAddress(draft.shipping_address ?? {}), email: draft.email ?? "" },
    lines: [...quantities].map(([packId, quantity]) => ({ packId, quantity })),
    deliveryId: draft.shipping_methods?.[0]?.shipping_option_id,
    codes: draft.promotions?.flatMap((promotion) =>
      promotion && !promotion.is_automatic ? promotion.code : [],
    ),
  })
  const leftOut = items.filter((item) => !item.variant_id).map(({ title }) => title)
  return { ...form, leftOut, totalPence: toPence(MathBN.convert(draft.total).toNumber()) }
}

async function takeAsShown(
  container: MedusaContainer,
  draftId: string,
  authorId: string,
): Promise<void> {
  const { leftOut, totalPence, ...draft } = await readMedusaDraft(container, draftId)
  if (leftOut[0])
    throw invalid(`${leftOut[0]} is not one of the shop's products, so it has no VAT rate`)
  const { view } = await quoteDraft(container, draft)
  if (view.notices[0]) throw invalid(view.notices[0].message)
  const option = view.deliveryChoices.find(({ id }) => id === draft.deliveryId)
  if (option?.ruledOut) throw invalid(`${option.name} ${option.ruledOut.reason}`)
  if (view.deliveryId !== draft.deliveryId)
    throw invalid("The draft needs a delivery option that suits these goods")
  if (option?.hasSlots) throw invalid(`${option.name} needs a slot, which a draft cannot hold`)
  if (view.breakdown.totalPence !== totalPence)
    throw invalid(
      `At the shop's prices this comes to ${formatPence(view.breakdown.totalPence)}, not ${formatPence(totalPence)}`,
    )
  const terms = { payment: "account", daysToPay: DEFAULT_DAYS_TO_PAY } as const
  await takeOrder(
    container,
    { ...draft, ...terms, key: draftId, draftId, quoteId: view.quoteId },
    authorId,
  )
}

/** Medusa's button leaves the order unpaid and free to be sent, which is an order on account. */
export async function convertMedusaDraft(
  container: MedusaContainer,
  draftId: string,
  authorId: string,
): Promise<void> {
  await takeAsShown(container, draftId, authorId).catch(async (error: unknown) => {
    if (!(error instanceof Refusal)) throw error
    // A colleague, or a press whose reply was lost, got there first.
    if (await findTakenOrder(container, draftId)) return
    if (error.status !== 400) throw error
    throw invalid(
      `${error.message.replace(/\.$/, "")}. Press "Take this order" on the draft's page to finish it.`,
    )
  })
}
