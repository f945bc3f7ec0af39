import { call, newAddress, shop as mainShop, succeeding, unique } from "./shop"

interface ProductFacts {
  title?: string
  price?: number
  stock?: number
  zeroRated?: boolean
  [other: string]: unknown
}

/** The owner, using the same routes as the dashboard. */
export class Admin {
  protected token: Promise<string> | undefined
  private ids: Promise<Record<string, string>> | undefined

  constructor(private readonly shop = mainShop) {}

  async headers() {
    const signIn = () =>
      call(
        `${this.shop.url}/auth/user/emailpass`,
        { "x-forwarded-for": newAddress() },
        this.shop.login,
      )
    this.token ??= succeeding(signIn()).then(({ token }) => token)
    return { authorization: `Bearer ${await this.token}` }
  }

  async try(route: string, body?: unknown, method?: string, headers: object = {}) {
    return call(
      `${this.shop.url}/admin/${route}`,
      { ...(await this.headers()), ...headers },
      body,
      method,
    )
  }

  get(route: string) {
    return succeeding(this.try(route))
  }

  post(route: string, body: unknown = {}) {
    return succeeding(this.try(route, body))
  }

  delete(route: string) {
    return succeeding(this.try(route, undefined, "DELETE"))
  }

  async upload(name: string, content: Buffer | string) {
    const body = new FormData()
    body.append("files", new Blob([Buffer.from(content)]), name)
    const headers = await this.headers()
    const reply = await fetch(`${this.shop.url}/admin/uploads`, { method: "POST", headers, body })
    return { status: reply.status, body: await reply.json() }
  }

  shopIds() {
    return (this.ids ??= this.shop
      .sql("select content -> 'value' as ids from shop_setting where id = 'ids'")
      .then(([row]) => row.ids))
  }

  async addProduct({
    title = unique("Test tin "),
    price = 2.4,
    stock = 100,
    zeroRated,
    ...other
  }: ProductFacts = {}) {
    const ids = await this.shopIds()
    const { product } = await this.post("products?fields=*variants.inventory_items", {
      title,
      handle: unique("test-"),
      status: "published",
      type_id: zeroRated ? ids.zeroRatedTypeId : undefined,
      shipping_profile_id: ids.shippingProfileId,
      sales_channels: [{ id: ids.salesChannelId }],
      options: [{ title: "Size", values: ["400 g"] }],
      variants: [
        {
          title: "400 g",
          options: { Size: "400 g" },
          manage_inventory: true,
          prices: [{ currency_code: "gbp", amount: price }],
        },
      ],
      ...other,
    })
    const [variant] = product.variants
    const itemId = variant.inventory_items[0].inventory_item_id
    await this.post(`inventory-items/${itemId}/location-levels`, {
      location_id: ids.stockLocationId,
      stocked_quantity: stock,
    })
    return { id: product.id, slug: product.handle, name: title, packId: variant.id, itemId }
  }

  /** A product that is `each` of another's stock. */
  async addKit({ itemId }, each: number, price: number) {
    const ids = await this.shopIds()
    const title = unique("Test case ")
    const variant = {
      title: "Case",
      options: { Size: "Case" },
      manage_inventory: true,
      inventory_items: [{ inventory_item_id: itemId, required_quantity: each }],
      prices: [{ currency_code: "gbp", amount: price }],
    }
    const { product } = await this.post("products", {
      title,
      handle: unique("test-"),
      status: "published",
      shipping_profile_id: ids.shippingProfileId,
      sales_channels: [{ id: ids.salesChannelId }],
      options: [{ title: "Size", values: ["Case"] }],
      variants: [variant],
    })
    return { id: product.id, name: title, packId: product.variants[0].id, itemId }
  }

  /** Puts the customers in a new group, with these prices in pounds by pack. Gives the price list's id. */
  async addGroupPrices(customerIds: string[], prices: Record<string, number>, type = "override") {
    const { customer_group: group } = await this.post("customer-groups", { name: unique("Trade ") })
    await this.post(`customer-groups/${group.id}/customers`, { add: customerIds })
    const { price_list: list } = await this.post("price-lists", {
      title: unique("Trade "),
      description: "For the trade",
      type,
      status: "active",
      rules: { "customer.groups.id": [group.id] },
      prices: Object.entries(prices).map(([variant_id, amount]) => ({
        variant_id,
        amount,
        currency_code: "gbp",
      })),
    })
    return list.id
  }

  async customerId(email: string) {
    return (await this.get(`customers?has_account=true&email=${email}`)).customers[0].id
  }

  setPrice({ id, packId }, amount: number) {
    return this.post(`products/${id}/variants/${packId}`, {
      prices: [{ currency_code: "gbp", amount }],
    })
  }

  async setStock({ itemId }, quantity: number) {
    const { stockLocationId } = await this.shopIds()
    return this.post(`inventory-items/${itemId}/location-levels/${stockLocationId}`, {
      stocked_quantity: quantity,
    })
  }

  async stockOf({ itemId }) {
    const [level] = (await this.get(`inventory-items/${itemId}/location-levels`)).inventory_levels
    return { stocked: level.stocked_quantity, reserved: level.reserved_quantity }
  }

  /** Gives the code. */
  async addPromotion(method: object, other: object = {}) {
    const code = unique("SAVE").toUpperCase()
    const application_method = {
      target_type: "items",
      allocation: "across",
      currency_code: "gbp",
      ...method,
    }
    await this.post("promotions", {
      code,
      type: "standard",
      status: "active",
      application_method,
      ...other,
    })
    return code
  }

  async usesOf(code: string) {
    return (await this.shop.sql("select used from promotion where code = $1", [code]))[0].used
  }

  async withSetting<Result>(name: string, value: unknown, work: () => Promise<Result>) {
    const before = await this.get(`shop-settings/${name}`)
    await this.post(`shop-settings/${name}`, { value })
    try {
      return await work()
    } finally {
      await this.post(`shop-settings/${name}`, before)
    }
  }

  async withVatNumber<Result>(vatNumber: string, work: () => Promise<Result>) {
    const { value } = await this.get("shop-settings/details")
    return this.withSetting("details", { ...value, vatNumber }, async () => {
      // This waits for the index, which pages only poll.
      await this.get("vat-registration")
      return work()
    }).finally(() => this.get("vat-registration"))
  }

  async withPricesBeforeVat(work: () => Promise<void>) {
    const { price_preferences: preferences } = await this.get("price-preferences")
    const setInclusive = (is_tax_inclusive: boolean) =>
      Promise.all(
        preferences.map(({ id }) => this.post(`price-preferences/${id}`, { is_tax_inclusive })),
      )
    await setInclusive(false)
    await work().finally(() => setInclusive(true))
  }

  /** As Medusa's Drafts screen makes one, with Standard Delivery. */
  async addDraft(customer: object, items: object[], option?: { id: string; postcode: string }) {
    const { regionId, salesChannelId } = await this.shopIds()
    const { shipping_options: options } = await this.get("shipping-options?q=Standard")
    const { draft_order: draft } = await this.post("draft-orders", {
      ...customer,
      region_id: regionId,
      sales_channel_id: salesChannelId,
      shipping_address: {
        first_name: "Test",
        last_name: "Caller",
        address_1: "1 Example Street",
        city: "London",
        postal_code: option?.postcode ?? "SW1A 1AA",
        country_code: "gb",
      },
      items,
    })
    await this.post(`draft-orders/${draft.id}/edit`)
    await this.post(`draft-orders/${draft.id}/edit/shipping-methods`, {
      shipping_option_id: (option ?? options.find(({ name }) => name === "Standard Delivery")).id,
    })
    await this.post(`draft-orders/${draft.id}/edit/confirm`)
    return draft
  }

  async order(id: string) {
    return (await this.get(`orders/${id}?fields=+email,+metadata`.replaceAll("+", "%2B"))).order
  }

  /** Straight from Medusa's table, so that a second order could not hide. */
  async orderIdsOf(email: string) {
    const rows = await this.shop.sql(
      'select id from "order" where email = $1 and deleted_at is null',
      [email],
    )
    return rows.map(({ id }) => id)
  }

  async tryRefund(orderId: string, amount?: number) {
    const { payment_collections } = await this.order(orderId)
    return this.try(`payments/${payment_collections[0].payments[0].id}/refund`, { amount })
  }

  async ship(orderId: string, trackingNumber: string, other: object = {}) {
    const items = (await this.order(orderId)).items.map(({ id, quantity }) => ({ id, quantity }))
    await this.post(`orders/${orderId}/fulfillments`, { items })
    const [{ id }] = (await this.get(`orders/${orderId}?fields=fulfillments.id`)).order.fulfillments
    const labels = [{ tracking_number: trackingNumber, tracking_url: "", label_url: "" }]
    await this.post(`orders/${orderId}/fulfillments/${id}/shipments`, { items, labels, ...other })
  }

  /** Oldest first, with their bodies. */
  async mailTo(email: string) {
    const { rows } = await this.get(`mail?q=${encodeURIComponent(email)}`)
    return Promise.all(rows.reverse().map(({ id }) => this.get(`mail/${id}`)))
  }
}

export const admin = new Admin()
