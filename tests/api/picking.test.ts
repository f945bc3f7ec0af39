import { beforeAll, expect, test } from "vitest"
import { admin } from "../support/admin"
import { TestOrder } from "../support/orders"
import { swapFor, TestTote, took } from "../support/picking"
import { shop, unique } from "../support/shop"
import { staffWith } from "../support/staff"
import { addBatched, expectStockToAddUp, inDays, shelfOf } from "../support/stock"

let mei, raj

beforeAll(async () => {
  ;[mei, raj] = await Promise.all([staffWith("picker", "Mei"), staffWith("picker", "Raj")])
})

const food = (allergens: object = {}, more: object = {}) => ({
  metadata: { label: { isFood: true, allergens: { peanuts: "free", ...allergens } }, ...more },
})

test("Finish makes one refund, one credit note and one e-mail for what is short, swapped and lighter", async () => {
  const title = unique("Rice crackers ")
  const { id } = (await admin.post("product-categories", { name: title, is_active: true }))
    .product_category
  const alike = { title, categories: [{ id }] }
  const [pork, tins, plain, coated, satay] = await Promise.all([
    admin.addProduct({ price: 9, zeroRated: true, ...food({}, { sold_by: "weight" }) }),
    admin.addProduct({ price: 2.4 }),
    admin.addProduct({ ...alike, price: 2, zeroRated: true, ...food() }),
    admin.addProduct({ ...alike, price: 1.8, ...food() }),
    admin.addProduct({ ...alike, price: 2, ...food({ peanuts: "mayContain" }) }),
  ])
  const order = await TestOrder.buy(
    [
      [pork, 2],
      [tins, 3],
      [plain, 2],
    ],
    { choices: { substitutes: [plain.packId] } },
  )
  expect((await order.try("", { status: "Shipped" })).body.message).toMatch(/charged by weight/)
  const mailsBefore = (await order.subjects()).length

  const tote = await TestTote.take(order, mei)
  const { suggestions } = await mei.get(`picking/${order.id}/substitutes`)
  const offered = Object.values(suggestions).map((packs) => packs.map((one) => one.packId))
  expect(offered).toHaveLength(1)
  expect(offered[0]).toContain(coated.packId)
  expect(offered[0]).not.toContain(satay.packId)

  const refusalOf = async (picks) => {
    await tote.tick(picks)
    return (await tote.preview()).body.message
  }
  expect(await refusalOf({ [plain.packId]: swapFor(satay, 2) })).toMatch(/may contain peanuts/)
  expect(await refusalOf({ [tins.packId]: swapFor(coated, 3) })).toMatch(/has not allowed/)
  expect(await refusalOf({ [tins.packId]: took(4) })).toMatch(/Put 1 back/)
  expect(await refusalOf({ [pork.packId]: took(2) })).toMatch(/yet to be picked, weighed/)

  await tote.tick({
    [pork.packId]: took(2, { grams: 750 }),
    [tins.packId]: took(2, { short: true }),
    [plain.packId]: took(1, swapFor(coated)),
  })
  // 2 × 400 g at £9.00 took £7.92, and 750 g costs £6.75.
  const refundPence = 117 + 240 + 20
  const finish = (refundPence) => mei.try(`picking/${order.id}/finish`, { refundPence })
  expect((await finish(1)).status).toBe(409)
  for (const { body } of await Promise.all([finish(refundPence), finish(refundPence)]))
    expect(body.refundPence).toBe(refundPence)

  expect((await order.atStripe()).refunds).toEqual([refundPence])
  expect(await order.subjects()).toHaveLength(mailsBefore + 1)
  const papers = await order.creditNotes()
  const ratesOf = (kind) =>
    papers
      .filter((paper) => paper.kind === kind)
      .map(({ breakdown }) =>
        Object.fromEntries(breakdown.rates.map((one) => [one.rate, one.goods])),
      )
  expect(ratesOf("creditNote")).toEqual([
    { 0: { grossPence: 317, vatPence: 0 }, 20: { grossPence: 240, vatPence: 40 } },
  ])
  expect(ratesOf("invoice")).toEqual([{ 20: { grossPence: 180, vatPence: 30 } }])
  expect(await mei.get(`picking/${order.id}/slip`)).toContain(title)
  expect((await raj.try(`picking/${order.id}/slip`)).status).toBe(404)

  await order.update({ status: "Shipped" })
  expect(await order.concerns()).toEqual([])
  await order.expectMedusaToAgree()
  expect(await Promise.all([tins, plain, coated].map((each) => shelfOf(each)))).toEqual([
    { "": 97 },
    { "": 98 },
    { "": 99 },
  ])
  await order.update({ status: "Cancelled" })
  expect((await order.read()).paymentStatus).toBe("Refunded")
  await order.expectMedusaToAgree()
})

test("one picker gets an order, ticks count once, and whoever takes it over keeps them", async () => {
  const tin = await admin.addProduct()
  const order = await TestOrder.take([[tin, 3]], { payment: "cash" })
  const takes = await Promise.all(
    [mei, raj].map((one) => one.post("picking/take", { ids: [order.id] })),
  )
  expect(takes.flatMap(({ refused }) => refused)).toEqual([
    expect.stringMatching(/is picking order/),
  ])
  const [first, second] = takes[0].refused.length ? [raj, mei] : [mei, raj]
  const tote = new TestTote(order.id, first)
  expect((await order.try("", { status: "Shipped" })).body.message).toMatch(/being picked/)

  const [one] = await tote.ticksFor({ [tin.packId]: took(1) })
  const two = { ...one, version: 2, pick: took(2) }
  const send = async (...ticks) => (await first.post("picking/ticks", { ticks })).kept.length
  expect([await send(two, one), await send(two), await send(one)]).toEqual([1, 1, 0])

  const { taken } = await second.get("picking/queue")
  expect(taken.find(({ id }) => id === order.id).picker.id).toBe(first.id)
  await second.post("picking/take", { ids: [order.id], from: first.id })
  expect(await send({ ...one, version: 3 })).toBe(0)
  expect((await first.get(`picking?had=${order.id}`)).gone).toMatchObject([{ id: order.id }])
  const theirs = new TestTote(order.id, second)
  expect((await theirs.read()).lines).toMatchObject([{ pick: { taken: [{ units: 2 }] } }])

  await order.do("short-picks", { packId: tin.packId, quantity: 2 })
  const { stop, version } = await theirs.read()
  expect([stop.kind, (await theirs.preview()).status]).toEqual(["changed", 409])
  await second.post(`picking/${order.id}/carry-on`, { version })
  expect(await theirs.read()).toMatchObject({
    stop: null,
    lines: [{ fault: expect.stringMatching(/Put 1 back/) }],
  })

  await order.update({ status: "Cancelled" })
  expect((await theirs.read()).stop.kind).toBe("over")
  await theirs.putBack()
  expect(await theirs.read()).toBeUndefined()
})

test("the batch that was really picked is recorded, and a recalled or out-of-date one is refused", async () => {
  const tofu = await addBatched([
    ["SOON", 2, 20],
    ["LATER", 2, 30],
    ["BAD", 2, 40],
  ])
  const order = await TestOrder.take([[tofu, 2]], { payment: "cash" })
  const tote = await TestTote.take(order, mei)
  const recall = (code) =>
    admin.post("recalls", {
      ...{ productId: tofu.id, packIds: [tofu.packId], notice: "Do not eat it." },
      ...{ by: "batches", batches: [{ code }] },
    })
  const pickAs = async (mark) => {
    await tote.tick({ [tofu.packId]: { taken: [{ units: 1 }, { mark, units: 1 }] } })
    return (await tote.read()).lines[0].fault
  }
  expect((await tote.read()).lines[0].stock.take).toMatchObject([{ code: "SOON", units: 2 }])
  expect(await pickAs({ code: "bad" })).toBeNull()
  await recall("BAD")
  expect((await tote.preview()).body.message).toMatch(/has been recalled/)
  expect(await pickAs({ date: { kind: "useBy", day: inDays(-1) } })).toMatch(/out of date/)
  expect(await pickAs({ code: "LATER" })).toBeNull()
  expect((await tote.finish()).refundPence).toBe(0)
  expect(await shelfOf(tofu)).toEqual({ SOON: 1, LATER: 1, BAD: 2 })

  await recall("LATER")
  expect(await order.concerns()).toEqual([expect.stringMatching(/Stopped by a recall/)])
  expect(await shop.sql("select from pick_tick where order_id = $1", [order.id])).toEqual([])
  await expectStockToAddUp()
})
