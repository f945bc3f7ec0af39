import { createHash } from "node:crypto"
import { expect, test } from "vitest"
import { advanceClock, lineItem, Rig, SHOP } from "../test-rig"

const follow = (rig: Rig, response: Response) => rig.request(response.headers.get("location") ?? "")

test("the page shows the order, escaped, under a policy that allows only its own styles", async () => {
  const rig = await Rig.start()
  const id = await rig.open({
    line_items: [lineItem(170, 2, "<b>Rice</b>"), lineItem(399)],
    cancel_url: `${SHOP}/?a="b"`,
  })
  const response = await rig.request(`/demo-payment/${id}`)
  const page = await response.text()
  for (const text of [
    "This is a demo checkout. No real payments will be processed.",
    "&#60;b&#62;Rice&#60;/b&#62;",
    "2 × £1.70",
    "shopper@example.com",
    "Pay £7.39",
    `href="${SHOP}/?a=&#34;b&#34;">Cancel`,
  ]) {
    expect(page).toContain(text)
  }
  expect(page).not.toMatch(/<script|<input|declined/)

  const styles = /<style>(.*)<\/style>/s.exec(page)?.[1] ?? ""
  const hash = createHash("sha256").update(styles).digest("base64")
  expect(response.headers.get("content-security-policy")).toContain(
    `default-src 'none'; style-src 'sha256-${hash}'`,
  )
  expect(response.headers.get("cache-control")).toBe("no-store")
})

test("pressing Pay twice pays once", async () => {
  const rig = await Rig.start()
  const id = await rig.open({ payment_intent_data: {} })
  for (const response of await Promise.all([rig.press(id, "pay"), rig.press(id, "pay")])) {
    expect(response.status).toBe(303)
    expect(response.headers.get("location")).toBe(`${SHOP}/return?session=${id}`)
  }
  expect((await rig.control("redeliver", { sessionId: id, times: 1 })).deliveries).toHaveLength(2)
  expect((await rig.ledger()).intents).toMatchObject([{ captures: 1 }])
  expect(await (await rig.request(`/demo-payment/${id}`)).text()).toContain("already paid")
})

test("a declined session stays payable", async () => {
  const rig = await Rig.start()
  const id = await rig.open()
  const page = await follow(rig, await rig.press(id, "decline"))
  expect(await page.text()).toContain('role="alert">Your card was declined.')
  await rig.press(id, "pay")
  expect((await rig.stripe.checkout.sessions.retrieve(id)).status).toBe("complete")
})

test("a page left open past its time cannot be paid", async () => {
  const rig = await Rig.start()
  const id = await rig.open()
  advanceClock(86_400)
  const page = await follow(rig, await rig.press(id, "pay"))
  expect(page.status).toBe(410)
  expect(await page.text()).toContain("has expired")
  expect((await rig.ledger()).intents).toEqual([])
})

test("an unknown session leads back to the shop", async () => {
  const rig = await Rig.start()
  for (const response of [
    await rig.request("/demo-payment/cs_1"),
    await rig.press("cs_1", "pay"),
  ]) {
    expect(response.status).toBe(404)
    expect(await response.text()).toContain(`href="${SHOP}">Back to the shop`)
  }
})
