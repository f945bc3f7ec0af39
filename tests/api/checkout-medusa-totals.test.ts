import fc from "fast-check"
import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { call, shop, succeeding } from "../support/shop"
import { Shopper } from "../support/shopper"

const PRICES = [0.35, 0.99, 1.99, 2.05, 3.33, 7.49, 12, 18.95]

/** Medusa's own store API, whose cart workflows refresh tax, promotions and delivery at each step. */
async function medusaCart(items: object[], codes: string[], deliveryId: string) {
  const [{ token }] = await shop.sql("select token from api_key where type = 'publishable'")
  const post = async (route: string, body: object) => {
    const url = `http://127.0.0.1:${shop.running.backendPort}/store/carts${route}`
    return (await succeeding(call(url, { "x-publishable-api-key": token }, body))).cart
  }
  const { id } = await post("", {
    region_id: (await admin.shopIds()).regionId,
    shipping_address: { country_code: "gb", postal_code: "SW1A 1AA" },
    items,
    promo_codes: codes,
  })
  return post(`/${id}/shipping-methods`, { option_id: deliveryId })
}

test("carts built by adding, taking and setting total what Medusa's own workflows do", async () => {
  const products = await Promise.all(
    PRICES.map((price, index) => admin.addProduct({ price, zeroRated: index % 3 === 0 })),
  )
  const codes = [
    [],
    [await admin.addPromotion({ type: "percentage", value: 15 })],
    [await admin.addPromotion({ type: "fixed", value: 3 }, { is_tax_inclusive: true })],
  ]
  const change = fc.record({
    product: fc.nat(PRICES.length - 1),
    action: fc.constantFrom("add", "add", "take", "set"),
    quantity: fc.integer({ min: 1, max: 5 }),
  })
  const cases = fc.sample(fc.array(change, { minLength: 4, maxLength: 14 }), {
    seed: 20,
    numRuns: 12,
  })

  for (const [number, changes] of cases.entries()) {
    const shopper = new Shopper()
    const expected = new Map<string, number>()
    for (const { product, action, quantity } of [
      ...changes,
      { product: 6, action: "add", quantity: 1 },
    ]) {
      const { packId } = products[product]
      const held = expected.get(packId) ?? 0
      const after = { add: held + quantity, take: held - quantity, set: quantity }[action]!
      if (after > 0) expected.set(packId, after)
      else expected.delete(packId)
      await shopper.add({ packId }, quantity, action)
    }
    const used = codes[number % 3]
    for (const addCode of used) await shopper.choose({ addCode })
    const { breakdown, deliveryChoices } = await shopper.chooseDelivery(
      number % 2 ? "Express Delivery" : "Standard Delivery",
    )
    const theirs = await medusaCart(
      [...expected].map(([variant_id, quantity]) => ({ variant_id, quantity })),
      used,
      deliveryChoices.find(({ name }) => name.startsWith(number % 2 ? "Express" : "Standard")).id,
    )
    // Medusa never rounds, so its figures are within half a penny of ours.
    const gaps = [
      breakdown.totalPence - theirs.total * 100,
      breakdown.vatPence - theirs.item_tax_total * 100,
      breakdown.deliveryPence - theirs.shipping_total * 100,
    ]
    expect(Math.max(...gaps.map(Math.abs)), `case ${number}: ${gaps}`).toBeLessThan(0.5001)
  }
})
