import { truncate, writeFile } from "node:fs/promises"
import sharp from "sharp"
import { describe, expect, onTestFinished, test, vi } from "vitest"
import { MAX_PICTURE_BYTES } from "../../../backend/src/platform/pictures/picture-bytes"
import { LOOPBACK_ONLY, plainPicture, remoteRef, startShop, startSite } from "./test-rig"

const png = await plainPicture(400, 200).png().toBuffer()
const URL_A = "/pictures/160/uploads/a.png"

async function shopWith(bytes) {
  const shop = await startShop()
  await writeFile(`${shop.folders.uploadsDir}/a.png`, bytes)
  return shop
}

async function shape({ body }) {
  const { format, width, height } = await sharp(body).metadata()
  return `${format} ${width}x${height}`
}

const firstPixel = async ({ body }) => [...(await sharp(body).raw().toBuffer()).subarray(0, 4)]

describe("resizing", () => {
  test.each([
    [400, 200, "webp 160x80"],
    [50, 40, "webp 50x40"],
    [200, 2400, "webp 40x480"],
  ])("%i by %i becomes %s", async (width, height, expected) => {
    const { get } = await shopWith(await plainPicture(width, height).png().toBuffer())
    expect(await shape(await get(URL_A))).toBe(expected)
  })

  test("turns a photograph upright and strips its metadata", async () => {
    const photo = plainPicture(400, 200).withMetadata({ orientation: 6 })
    const { get } = await shopWith(await photo.jpeg().toBuffer())
    const answer = await get(URL_A)
    expect(await shape(answer)).toBe("webp 160x320")
    expect(await sharp(answer.body).metadata()).not.toHaveProperty("exif")
  })

  test("finds art under a name that needs encoding", async () => {
    const { folders, get } = await startShop()
    await writeFile(`${folders.artDir}/米 50%?.png`, png)
    const ref = `art/${encodeURIComponent("米 50%?.png")}`
    expect(await shape(await get(`/pictures/96/${ref}`))).toBe("webp 96x48")
    expect(await shape(await get(`${URL_A}?or=${encodeURIComponent(ref)}`))).toBe("webp 160x80")
  })

  test("an uploaded SVG cannot draw in the file beside it", async () => {
    const { folders, get } = await shopWith(png)
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><image href="a.png" width="40" height="20"/></svg>`
    await writeFile(`${folders.uploadsDir}/b.svg`, svg)
    const answer = await get("/pictures/96/uploads/b.svg")
    expect(await shape(answer)).toBe("webp 40x20")
    expect((await firstPixel(answer))[3]).toBe(0)
  })
})

describe("formats", () => {
  test.each(["*/*", "image/*", "image/webp;q=0,*/*"])("%s gets JPEG on cream", async (accept) => {
    const { get } = await shopWith(await plainPicture(40, 40, "#0000").png().toBuffer())
    const answer = await get(URL_A, { accept })
    expect(answer.headers["content-type"]).toBe("image/jpeg")
    const pixel = await firstPixel(answer)
    for (const [i, value] of [0xf7, 0xf0, 0xe1].entries()) {
      expect(Math.abs(pixel[i] - value)).toBeLessThan(3)
    }
  })

  test("WebP comes first, then AVIF for those that take it, both transparent", async () => {
    const { get, queue } = await shopWith(await plainPicture(40, 40, "#0000").png().toBuffer())
    const accept = "image/avif,image/webp,*/*"
    const first = await get(URL_A, { accept })
    await queue.runWhenIdle(async () => {})
    const later = await get(URL_A, { accept })
    expect(first.headers).toMatchObject({ "content-type": "image/webp", vary: "Accept" })
    expect(later.headers).toMatchObject({ "content-type": "image/avif", vary: "Accept" })
    expect([(await firstPixel(first))[3], (await firstPixel(later))[3]]).toEqual([0, 0])
    expect(await shape(await get(URL_A))).toBe("webp 40x40")
  })
})

describe("caching", () => {
  test("answers 304 until the file is replaced", async () => {
    const { folders, get } = await shopWith(png)
    const { headers } = await get(URL_A)
    expect(headers["cache-control"]).toBe("public, max-age=2592000")
    const again = { accept: "image/webp", "if-none-match": headers.etag }
    expect((await get(URL_A, again)).status).toBe(304)
    await plainPicture(30, 30).toFile(`${folders.uploadsDir}/a.png`)
    expect(await shape(await get(URL_A, again))).toBe("webp 30x30")
  })

  test("resizes once for many requests, together or later", async () => {
    const { get, queue } = await shopWith(png)
    const run = vi.spyOn(queue, "run")
    await Promise.all(Array.from({ length: 6 }, () => get(URL_A)))
    expect(await shape(await get(URL_A))).toBe("webp 160x80")
    expect(run).toHaveBeenCalledOnce()
  })

  test("still serves when the cache cannot be written", async () => {
    const { folders, get } = await shopWith(png)
    await writeFile(folders.cacheDir, "a file where the folder should be")
    expect(await shape(await get(URL_A))).toBe("webp 160x80")
  })
})

test.each([
  ...["100/uploads/a.png", "0160/uploads/a.png", "160/", "160/other/a.png", "160/uploads/%zz"],
  ...["160/art/../uploads/a.png", "160/art/..%2fuploads%2fa.png", "160/remote/a/b"],
  "160/art/b.png?or=art%2F..%2Fuploads%2Fa.png",
])("/pictures/%s is not found", async (path) => {
  const { get } = await shopWith(png)
  expect((await get(`/pictures/${path}`)).status).toBe(404)
})

describe("fallbacks", () => {
  const vast = `<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="10000"/>`

  test.each([
    ["not a picture", (file) => writeFile(file, "words")],
    ["empty", (file) => truncate(file, 0)],
    ["cut short", (file) => truncate(file, Math.floor(png.length / 2))],
    ["too many bytes", (file) => truncate(file, MAX_PICTURE_BYTES + 1)],
    ["too many pixels", (file) => writeFile(file, vast)],
  ])("a file that is %s gives the placeholder, briefly", async (_name, spoil) => {
    const { folders, get } = await shopWith(png)
    await spoil(`${folders.uploadsDir}/a.png`)
    const answer = await get(URL_A)
    expect([answer.status, answer.headers["cache-control"]]).toEqual([200, "public, max-age=60"])
    expect(await shape(answer)).toBe("webp 160x160")
    expect(answer.body).toEqual((await get("/pictures/160/placeholder")).body)
  })

  test("follows a chain of fallbacks", async () => {
    const { get } = await shopWith(png)
    const second = `art/gone.png?or=${encodeURIComponent("uploads/a.png")}`
    const answer = await get(`/pictures/160/uploads/gone.png?or=${encodeURIComponent(second)}`)
    expect(await shape(answer)).toBe("webp 160x80")
    expect(answer.headers["cache-control"]).toBe("public, max-age=60")
  })
})

describe("remote pictures", () => {
  test("are fetched once for all widths", async () => {
    const site = await startSite((_, res) => res.end(png))
    const { get } = await startShop()
    const at = async (width) => shape(await get(`/pictures/${width}/${remoteRef(site.origin)}`))
    expect(await Promise.all([at(96), at(160)])).toEqual(["webp 96x48", "webp 160x80"])
    expect(await at(320)).toBe("webp 320x160")
    expect(site.requests).toHaveLength(1)
  })

  test("are not fetched with a wrong signature or from a private address", async () => {
    const site = await startSite((_, res) => res.end(png))
    const open = await startShop()
    expect((await open.get(`/pictures/96/${remoteRef(site.origin, "other")}`)).status).toBe(404)
    const strict = await startShop({ resolve: LOOPBACK_ONLY.resolve })
    expect(await shape(await strict.get(`/pictures/96/${remoteRef(site.origin)}`))).toBe(
      "webp 96x96",
    )
    expect(site.connections).toBe(0)
  })

  test("that are broken are left alone for a minute, then fetched afresh", async () => {
    vi.useFakeTimers({ toFake: ["Date"] })
    onTestFinished(() => vi.useRealTimers())
    const answers = [png.subarray(0, 100), png]
    const site = await startSite((_, res) => res.end(answers.shift()))
    const { get } = await startShop()
    const at = async (width) => shape(await get(`/pictures/${width}/${remoteRef(site.origin)}`))
    expect([await at(96), await at(160)]).toEqual(["webp 96x96", "webp 160x160"])
    expect(site.requests).toHaveLength(1)
    vi.setSystemTime(Date.now() + 61_000)
    expect(await at(96)).toBe("webp 96x48")
  })
})
