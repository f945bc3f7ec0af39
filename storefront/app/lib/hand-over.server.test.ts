import { expect, test } from "vitest"
import { asJson, handOver, replaceStandIns } from "./hand-over.server"

const data = { name: "</script>酱油" }

test("a page's data goes once, as JSON that cannot end its script", async () => {
  const standIn = asJson({ site: { sendsDocument: true } }, data)
  const entry = {
    staticHandlerContext: { loaderData: { root: standIn, page: null } },
    serverHandoffStream: new Blob(["[1,", "2]"]).stream(),
  }
  const html = await handOver(entry, replaceStandIns(entry), "nonce")
  expect(standIn).toEqual({})
  expect(entry.staticHandlerContext.loaderData).toEqual({ root: data, page: null })
  expect(JSON.parse(/json">(.*?)<\/script>/.exec(html)[1])).toEqual({ root: data })
  expect(html).toContain('enqueue("[1,2]")')
})

test("a script that asks for the data alone is given it as it is", () => {
  expect(asJson({ site: { sendsDocument: false } }, data)).toBe(data)
})
