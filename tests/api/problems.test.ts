import { parse } from "csv-parse/sync"
import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { TestOrder, toldOwner } from "../support/orders"
import { pick, swapFor, took } from "../support/picking"
import { shop, unique } from "../support/shop"
import { member, Shopper } from "../support/shopper"
import { shelfOf } from "../support/stock"

test("a substitute is shown, booked and reviewed as what was sent, and can be turned down before and after it leaves", async () => {
  const [ordered, other, shopper] = await Promise.all([
    admin.addProduct({ price: 3 }),
    admin.addProduct({ price: 2.4 }),
    member(),
  ])
  const order = await TestOrder.buy([[ordered, 3]], {
    shopper,
    choices: { substitutes: [ordered.packId] },
  })
  await pick(order, { [ordered.packId]: took(0, swapFor(other, 3)) })

  const seen = await order.seen()
  expect(seen).toMatchObject({
    picking: "packed",
    missing: [],
    netPence: seen.breakdown.totalPence - 180,
    changes: [{ kind: "swapped", pence: 180, substitute: { name: other.name, totalPence: 720 } }],
  })
  expect((await shopper.get("account/orders")).orders).toMatchObject([
    { creditedPence: 180, picking: "packed", hasSubstitutes: true },
  ])
  expect(JSON.stringify(await shopper.get("account/usuals"))).not.toContain(other.packId)
  const review = ({ id }) =>
    shopper.try(`products/${id}/reviews`, { stars: 4, text: "Good enough for me" })
  expect([(await review(ordered)).status, (await review(other)).status]).toEqual([400, 200])

  const aunt = unique("Auntie ")
  const { packId } = seen.changes[0].substitute
  const report = (reportsBefore: number, more = {}, who = shopper) =>
    who.try(`orders/${order.id}/problems`, {
      packId,
      reason: "turnedDown",
      quantity: 1,
      reportsBefore,
      ...more,
    })
  const answer = async (more = {}) => {
    const [{ problem, pence }] = (await order.read()).concerns
    return { problemId: problem.id, outcome: "refunded", pence, ...more }
  }
  expect((await report(0, {}, new Shopper())).status).toBe(404)
  await Promise.all([report(0), report(0)])
  expect(await toldOwner(order.id)).toEqual([expect.stringContaining("Substitute turned down")])
  const first = await answer()
  const presses = await Promise.all([order.try("problems", first), order.try("problems", first)])
  expect(presses.map(({ status }) => status).sort()).toEqual([200, 409])
  expect(await shelfOf(other)).toEqual({ "": 98 })

  await order.update({ status: "Shipped" })
  await report(1, { key: await order.mailedKey() }, new Shopper())
  await order.do("problems", await answer({ cameBack: true }))
  expect(await shelfOf(other)).toEqual({ "": 99 })
  await report(2, { reason: "poor", note: `Stale, says ${aunt}` })
  await order.do("problems", await answer({ outcome: "declined", note: `${aunt} is wrong` }))

  expect((await order.seen()).problems).toMatchObject({
    reportable: [],
    reported: [{ pence: 240 }, { pence: 240 }, { status: "declined", reply: `${aunt} is wrong` }],
  })
  expect((await new Shopper().order(order.id)).problems.reported).toEqual([])
  expect((await order.atStripe()).refunds.toSorted()).toEqual([180, 240, 240])
  expect(await order.concerns()).toEqual([])
  await order.expectMedusaToAgree()

  const today = new Date().toLocaleDateString("en-CA", { timeZone: "Europe/London" })
  const rows = parse<Record<string, string>>(
    await admin.get(`sales-lines/export?from=${seen.placedAt.slice(0, 10)}&to=${today}`),
    { columns: true, bom: true },
  )
  expect(
    rows
      .filter((row) => row.Order === seen.number && row.Description.endsWith("(substitute)"))
      .map((row) => [row.Type, Number(row["Gross (£)"])]),
  ).toEqual([
    ["Invoice", 7.2],
    ["Credit note", -2.4],
    ["Credit note", -2.4],
  ])

  expect(JSON.stringify(await shopper.get("account/data"))).toContain(`Stale, says ${aunt}`)
  await admin.delete(`customers/${await admin.customerId(shopper.email)}`)
  for (const table of ["order_record", "order_entry", "outgoing_mail", "audit_entry"])
    expect(
      await shop.sql(`select from ${table} kept where kept::text like $1`, [`%${aunt}%`]),
      table,
    ).toEqual([])
})
