import type {
  CreateLineItemForCartDTO,
  MedusaContainer,
  UpdateLineItemWithoutSelectorDTO,
} from "@medusajs/framework/types"
import { generateEntityId } from "@medusajs/framework/utils"
import {
  createWorkflow,
  parallelize,
  when,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk"
import {
  createCartsStep,
  createLineItemsStep,
  deleteLineItemsStep,
  updateCartsStep,
  updateLineItemsStep,
} from "@medusajs/medusa/core-flows"
import type { CartChoicesMade, StoredCart } from "../../domain/cart/stored-cart"
import { packLabel } from "../../domain/cart/stored-cart"
import { LIVE_CATALOGUE } from "../../search/live-catalogue"

interface CartWrite {
  id: string
  newCarts: { id: string; currency_code: string; region_id: string; sales_channel_id: string }[]
  add: CreateLineItemForCartDTO[]
  update: UpdateLineItemWithoutSelectorDTO[]
  remove: string[]
  choices: { id: string; metadata: { choices: CartChoicesMade } }[]
}

// Unlike Medusa's cart workflows this refreshes nothing, because a quote never reads stored totals.
const writeCartWorkflow = createWorkflow("write-cart", (write: CartWrite) => {
  when("is-new", write, ({ newCarts }) => newCarts.length > 0).then(() => {
    createCartsStep(write.newCarts)
  })
  parallelize(
    createLineItemsStep({ id: write.id, items: write.add }),
    updateLineItemsStep({ id: write.id, items: write.update }),
  )
  when("removes-lines", write, ({ remove }) => remove.length > 0).then(() => {
    deleteLineItemsStep(write.remove)
  })
  when("makes-choices", write, ({ choices }) => choices.length > 0).then(() => {
    updateCartsStep(write.choices)
  })
  return new WorkflowResponse(write.id)
})

/** Stores new quantities and choices, making the cart if need be. The caller holds its lock. */
export async function writeCart(
  container: MedusaContainer,
  cart: StoredCart,
  change: { quantities?: Map<string, number>; choices?: CartChoicesMade },
): Promise<string> {
  const { index, shop } = container.resolve(LIVE_CATALOGUE)
  const id = cart.id ?? generateEntityId(undefined, "cart")
  const fresh = {
    id,
    currency_code: "gbp",
    region_id: shop.ids.regionId,
    sales_channel_id: shop.ids.salesChannelId,
  }
  const write: CartWrite = {
    id,
    newCarts: cart.id ? [] : [fresh],
    add: [],
    update: [],
    remove: [],
    choices: change.choices ? [{ id, metadata: { choices: change.choices } }] : [],
  }
  const lineIds = new Map(cart.lines.map((line) => [line.packId, line.id]))
  for (const [packId, quantity] of change.quantities ?? []) {
    const [lineId, found] = [lineIds.get(packId), index.pack(packId)]
    if (!found || quantity === 0) {
      if (lineId) write.remove.push(lineId)
      continue
    }
    const line = { title: packLabel(found), quantity, unit_price: found.pack.pricePence / 100 }
    if (lineId) write.update.push({ id: lineId, ...line })
    else {
      const product = { variant_id: packId, product_id: found.entry.record.id }
      write.add.push({ ...line, ...product, cart_id: id, is_tax_inclusive: true })
    }
  }
  await writeCartWorkflow(container).run({ input: write })
  return id
}
