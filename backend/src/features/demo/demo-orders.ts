import type { CreateOrderDTO, MedusaContainer, OrderDTO } from "@medusajs/framework/types"
import { ContainerRegistrationKeys, Modules } from "@medusajs/framework/utils"
import { pictureUrl } from "#contracts/common/pictures"
import type { ShopIds } from "#contracts/settings/stored"
import { readDeliveryOptions } from "#features/delivery"
import { openSeededOrders } from "#features/orders"
import { deliveryVatRate, readVatRates } from "#features/vat"
import { toMedusaAddress } from "#medusa/rules/address"
import { backdate, MARK, markItems } from "#medusa/tables/demo-records"
import { pictureRef } from "#platform/signing"
import type { DemoProduct } from "./demo-files"
import { DEMO_DETAILS, type DemoPack, type PlannedOrder, planOrders } from "./rules/plan-orders"

type SeededOrder = PlannedOrder & { order: OrderDTO }

const DEMO_EMAIL = "demo-order@lantern-pantry.example"

async function readPacks(container: MedusaContainer, products: DemoProduct[]): Promise<DemoPack[]> {
  const { standard } = await readVatRates(container)
  const rows = await container
    .resolve(Modules.PRODUCT)
    .listProductVariants({}, { select: ["id", "sku"] })
  const packIds = new Map(rows.map(({ id, sku }) => [sku, id]))
  // These orders were never picked, so none holds anything to weigh.
  return products
    .filter(({ soldBy }) => !soldBy)
    .flatMap((product) =>
      product.variants.map(({ sku, size, pricePence, weightGrams }) => ({
        packId: packIds.get(sku) ?? "",
        slug: product.handle,
        name: product.name,
        brand: product.brand,
        nativeName: product.nativeName ?? null,
        nativeLanguage: null,
        description: "",
        size,
        picture: pictureRef(`/art/${product.pictures[0]}`),
        maxQuantity: 0,
        pricePence,
        wasPence: null,
        unitPrice: null,
        vatRate: product.zeroRated ? 0 : standard.rate,
        ageRestricted: product.ageRestricted,
        temperature: product.temperature ?? "ambient",
        grams: weightGrams,
        multiBuy: null,
        date: null,
        weighed: null,
        substitutable: false,
      })),
    )
}

/** Its lines name no product or variant, so nothing done to it can move stock or count as a sale. */
function toMedusaOrder({ status, snapshot }: PlannedOrder): CreateOrderDTO {
  const { lines, breakdown, delivery } = snapshot
  const taxed = lines.map((line) => ({ rate: line.vatRate, gross: line.totalPence, discount: 0 }))
  const payment = { amount: breakdown.totalPence / 100, currency_code: "gbp", reference: "demo" }
  const order = {
    status: status === "Cancelled" ? "canceled" : "pending",
    currency_code: "gbp",
    email: DEMO_EMAIL,
    no_notification: true,
    shipping_address: toMedusaAddress(DEMO_DETAILS),
    items: lines.map((line) => ({
      title: line.name,
      product_title: line.name,
      variant_title: line.size,
      subtitle: line.size,
      thumbnail: pictureUrl(line.picture, 160),
      quantity: line.quantity,
      unit_price: line.pricePence / 100,
      is_tax_inclusive: true,
      requires_shipping: false,
      tax_lines: [{ code: "VAT", rate: line.vatRate }],
    })),
    shipping_methods: [
      {
        name: delivery.name,
        shipping_option_id: delivery.optionId,
        amount: breakdown.deliveryPence / 100,
        is_tax_inclusive: true,
        tax_lines: [{ code: "VAT", rate: Number(deliveryVatRate(taxed).toFixed(4)) }],
      },
    ],
    transactions: status === "Cancelled" ? [] : [payment],
  }
  // Medusa's type asks for each nested row's parent id, which it fills in itself.
  return order as unknown as CreateOrderDTO
}

async function markPaid(container: MedusaContainer, seeded: SeededOrder[]): Promise<void> {
  const collections = await container.resolve(Modules.PAYMENT).createPaymentCollections(
    seeded.map(({ status, snapshot }) => {
      const amount = snapshot.breakdown.totalPence / 100
      const state = {
        status: "completed",
        captured_amount: amount,
        refunded_amount: status === "Cancelled" ? amount : 0,
      }
      return { ...MARK, ...state, currency_code: "gbp", amount }
    }),
  )
  await container.resolve(ContainerRegistrationKeys.LINK).create(
    seeded.map(({ order }, index) => ({
      [Modules.ORDER]: { order_id: order.id },
      [Modules.PAYMENT]: { payment_collection_id: collections[index]?.id },
    })),
  )
}

/** Through the modules and not the workflows, which would be slow and would announce each parcel. */
async function markSent(
  container: MedusaContainer,
  locationId: string,
  seeded: SeededOrder[],
): Promise<void> {
  const sent = seeded.filter(({ status }) => status === "Shipped" || status === "Delivered")
  const links = []
  for (const { order, status, sentAt, deliveredAt } of sent) {
    const parcel = {
      ...MARK,
      location_id: locationId,
      provider_id: "manual_manual",
      delivery_address: toMedusaAddress(DEMO_DETAILS),
      items: (order.items ?? []).map(({ id, title, quantity }) => ({
        line_item_id: id,
        title,
        quantity,
        sku: "",
        barcode: "",
      })),
      labels: [],
      created_at: sentAt,
      packed_at: sentAt,
      shipped_at: sentAt,
      delivered_at: status === "Delivered" ? deliveredAt : null,
    }
    const { id } = await container.resolve(Modules.FULFILLMENT).createFulfillment(parcel)
    links.push({
      [Modules.ORDER]: { order_id: order.id },
      [Modules.FULFILLMENT]: { fulfillment_id: id },
    })
  }
  await container.resolve(ContainerRegistrationKeys.LINK).create(links)
  const idsOf = (orders: SeededOrder[]): string[] => orders.map(({ order }) => order.id)
  await markItems(container, "fulfilled", idsOf(sent))
  await markItems(container, "shipped", idsOf(sent))
  await markItems(
    container,
    "delivered",
    idsOf(sent.filter(({ status }) => status === "Delivered")),
  )
}

export async function createDemoOrders(
  container: MedusaContainer,
  ids: ShopIds,
  products: DemoProduct[],
): Promise<void> {
  const options = await readDeliveryOptions(container)
  const plans = planOrders(await readPacks(container, products), options, new Date())
  const customer = await container
    .resolve(Modules.CUSTOMER)
    .createCustomers({ ...MARK, email: DEMO_EMAIL, first_name: "Demo", last_name: "order" })
  const orders = await container.resolve(Modules.ORDER).createOrders(
    plans.map((plan, index) => ({
      ...toMedusaOrder(plan),
      // Medusa gives the orders back in no set order.
      metadata: { ...MARK.metadata, demo_number: index + 1 },
      region_id: ids.regionId,
      sales_channel_id: ids.salesChannelId,
      customer_id: customer.id,
    })),
  )
  const seeded = plans.flatMap((plan, index) => {
    const order = orders.find(({ metadata }) => metadata?.demo_number === index + 1)
    return order ? [{ ...plan, order }] : []
  })
  await backdate(
    container,
    "order",
    new Map(seeded.map(({ order, placedAt }) => [order.id, placedAt])),
  )
  await openSeededOrders(
    container,
    seeded.map(({ order, ...plan }) => ({ id: order.id, ...plan })),
  )
  await markPaid(container, seeded)
  await markSent(container, ids.stockLocationId, seeded)
}
