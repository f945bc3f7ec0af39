import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { TestOrder } from "../support/orders"
import { unique } from "../support/shop"
import { member, Shopper } from "../support/shopper"

test("a group's price is its members' everywhere, and nobody else's anywhere", async () => {
  const word = unique("tradetin")
  const [dear, cheap] = [
    await admin.addProduct({ title: `${word} A`, price: 9 }),
    await admin.addProduct({ title: `${word} B`, price: 5 }),
  ]
  const [trader, other] = [await member(), await member()]
  const customerId = await admin.customerId(trader.email)
  const listId = await admin.addGroupPrices([customerId], { [dear.packId]: 3.21 })
  await admin.post(`customers/${customerId}`, { company_name: "Noodle Bar Ltd" })

  async function pricesFor(shopper: Shopper) {
    const { cart } = await shopper.add(dear, 2, "set")
    const { lines, notices } = await shopper.fillIn({ email: trader.email })
    const listing = (query: string) => shopper.get(`listings/all?q=${word}&${query}`)
    return {
      page: (await shopper.get(`products/${dear.id}`)).product.pack.pricePence,
      cheapestFirst: (await listing("sort=priceLow")).products.map(({ pack }) => pack.pricePence),
      suggested: (await shopper.get(`suggestions?q=${word}`)).products.find(
        ({ id }) => id === dear.id,
      ).pack.pricePence,
      header: [cart.goodsPence, (await shopper.get("frame")).cart.goodsPence],
      cart: [lines[0].totalPence, notices],
    }
  }
  const at = (pence: number) => ({
    page: pence,
    cheapestFirst: [pence, 500].sort((a, b) => a - b),
    suggested: pence,
    header: [2 * pence, 2 * pence],
    cart: [2 * pence, []],
  })
  // Waits for the index.
  await trader.add(cheap, 0, "set")
  expect((await trader.cart()).details.company).toBe("Noodle Bar Ltd")
  expect(await pricesFor(trader)).toEqual(at(321))
  // A guest who types the member's address is still a guest.
  for (const shopper of [other, new Shopper()]) expect(await pricesFor(shopper)).toEqual(at(900))

  expect((await trader.buy()).breakdown.totalPence).toBe(642 + 499)
  expect(
    (await (await TestOrder.take([[dear]], { payment: "account", customerId }, trader)).read())
      .totalPence,
  ).toBe(321 + 499)

  await admin.post(`price-lists/${listId}`, { status: "draft" })
  await trader.add(cheap, 0, "set")
  expect(await pricesFor(trader)).toEqual(at(900))
})
