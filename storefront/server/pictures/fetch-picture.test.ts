import { expect, test, vi } from "vitest"
import { fetchPicture } from "../../../backend/src/platform/pictures/fetch-picture"
import { LOOPBACK_ONLY, plainPicture, startSite } from "./test-rig"

const png = await plainPicture(8, 8).png().toBuffer()
const { resolve } = LOOPBACK_ONLY

test.each(["jpeg", "png", "gif", "webp", "avif"])("knows %s by its bytes", async (format) => {
  const bytes = await plainPicture(8, 8).toFormat(format).toBuffer()
  const site = await startSite((_, res) => res.setHeader("content-type", "text/plain").end(bytes))
  expect(await fetchPicture(site.origin, LOOPBACK_ONLY)).toEqual(bytes)
})

test.each(["<html></html>", "<svg></svg>", ""])("refuses %j sent as a PNG", async (body) => {
  const site = await startSite((_, res) => res.setHeader("content-type", "image/png").end(body))
  await expect(fetchPicture(site.origin, LOOPBACK_ONLY)).rejects.toThrow("not a JPEG")
})

test.each(["pictures.test", "127.0.0.1", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"])(
  "by default never connects to loopback written as %s",
  async (host) => {
    const site = await startSite((_, res) => res.end(png))
    const fetched = fetchPicture(`http://${host}:${site.port}/`, { resolve })
    await expect(fetched).rejects.toThrow("not a public address")
    expect(site.connections).toBe(0)
  },
)

test("connects to the address it checked, without a second look-up", async () => {
  const site = await startSite((req, res) =>
    res.end(Buffer.concat([png, Buffer.from(req.headers.host)])),
  )
  const counted = vi.fn(resolve)
  const bytes = await fetchPicture(site.origin, { ...LOOPBACK_ONLY, resolve: counted })
  expect(bytes.subarray(png.length).toString()).toBe(`pictures.test:${site.port}`)
  expect(counted).toHaveBeenCalledOnce()
})

test("refuses a name if any of its addresses is refused", async () => {
  const site = await startSite((_, res) => res.end(png))
  const rules = { ...LOOPBACK_ONLY, resolve: async () => ["127.0.0.1", "::ffff:127.0.0.1"] }
  await expect(fetchPicture(site.origin, rules)).rejects.toThrow("not a public address")
  expect(site.connections).toBe(0)
})

test("follows a relative redirect", async () => {
  const site = await startSite((req, res) =>
    req.url === "/new" ? res.end(png) : res.writeHead(301, { location: "new" }).end(),
  )
  expect(await fetchPicture(`${site.origin}/old`, LOOPBACK_ONLY)).toEqual(png)
})

test.each([
  ["http://[::ffff:127.0.0.1]", "not a public address"],
  ["ftp://127.0.0.1", "must begin with http"],
])("checks again after a redirect to %s", async (origin, reason) => {
  const target = await startSite((_, res) => res.end(png))
  const location = `${origin}:${target.port}/`
  const site = await startSite((_, res) => res.writeHead(302, { location }).end())
  await expect(fetchPicture(site.origin, LOOPBACK_ONLY)).rejects.toThrow(reason)
  expect([site.connections, target.connections]).toEqual([1, 0])
})

test("gives up after five redirects", async () => {
  const site = await startSite((_, res) => res.writeHead(302, { location: "/" }).end())
  await expect(fetchPicture(site.origin, LOOPBACK_ONLY)).rejects.toThrow("too many times")
  expect(site.requests).toHaveLength(6)
})

test("refuses an error status, even with a picture", async () => {
  const site = await startSite((_, res) => res.writeHead(404).end(png))
  await expect(fetchPicture(site.origin, LOOPBACK_ONLY)).rejects.toThrow("status 404")
})

test.each([
  ["declared", (res) => res.writeHead(200, { "content-length": 5000 }).write(png)],
  ["streamed", (res) => res.write(Buffer.concat([png, Buffer.alloc(5000)]))],
])("stops at a %s size above the cap", async (_name, answer) => {
  const site = await startSite((_, res) => answer(res))
  const fetched = fetchPicture(site.origin, { ...LOOPBACK_ONLY, maxBytes: 1000 })
  await expect(fetched).rejects.toThrow("too large")
})

test.each([
  ["body", resolve],
  ["look-up", () => new Promise(() => {})],
])("gives up on a %s that never ends", async (_name, resolve) => {
  const site = await startSite((_, res) => res.write(png))
  const fetched = fetchPicture(site.origin, { ...LOOPBACK_ONLY, resolve, timeoutMs: 50 })
  await expect(fetched).rejects.toThrow("too long")
})
