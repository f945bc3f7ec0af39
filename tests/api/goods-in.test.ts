import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { newBarcodes } from "../support/barcodes"
import { unique } from "../support/shop"

const scan = (text: string) => admin.get(`scans?text=${encodeURIComponent(text)}`)

test("a barcode goes to one pack alone, is found with any zeros, and can be taken back", async () => {
  const packs = await Promise.all([admin.addProduct(), admin.addProduct()])
  const { unit, outer } = newBarcodes()
  const replies = await Promise.all(
    [...packs, ...packs].map(({ packId }, index) =>
      admin.try(`pack-barcodes/${packId}`, { code: index % 2 ? `0${unit}` : unit }),
    ),
  )
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409])
  const [winner, loser] = replies[0].status === 200 ? packs : packs.toReversed()
  expect((await scan(`00${unit}`)).pack).toMatchObject({
    variantId: winner.packId,
    barcode: expect.stringContaining(unit),
  })

  expect(await scan(outer)).toMatchObject({ pack: null, likelyPack: { variantId: winner.packId } })
  await admin.post(`pack-barcodes/${winner.packId}`, { code: outer, units: 12 })
  expect(await scan(`01${outer}10A1`)).toMatchObject({ units: 12, scan: { batch: "A1" } })
  expect((await admin.get(`stock?q=${outer}`)).rows).toMatchObject([{ variantId: winner.packId }])

  await admin.post(`pack-barcodes/${winner.packId}/remove`, { code: unit })
  expect((await scan(unit)).pack).toBeNull()
  await admin.delete(`products/${winner.id}`)
  await admin.post(`pack-barcodes/${loser.packId}`, { code: outer, units: 6 })
  expect(await scan(outer)).toMatchObject({ units: 6, pack: { variantId: loser.packId } })
  expect((await admin.try("scans?text=9506000134353")).body.message).toContain("check digit")
})

test("the stock search finds a brand, and any of a variant's codes with any zeros", async () => {
  const [brand, { unit }] = [unique("Brand"), newBarcodes()]
  const { id, packId } = await admin.addProduct({ metadata: { brands: [brand] } })
  await admin.post(`products/${id}/variants/${packId}`, { barcode: newBarcodes().unit, ean: unit })
  for (const q of [brand.toLowerCase(), `0${unit}`])
    expect((await admin.get(`stock?q=${q}`)).rows).toMatchObject([{ variantId: packId }])
})

test("two people who date the same loose stock do not double it", async () => {
  const pack = await admin.addProduct({ stock: 20 })
  const [{ id: batchId }] = (await admin.get(`stock/${pack.packId}`)).batches
  const date = (day: string) =>
    admin.try(`stock/${pack.packId}/counts`, {
      shelfShown: 20,
      batches: [
        { batchId, shown: 20, quantity: 0 },
        { day, quantity: 20 },
      ],
    })
  const replies = await Promise.all([date("2090-01-01"), date("2090-01-31")])
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409])
  expect((await admin.stockOf(pack)).stocked).toBe(20)
})
