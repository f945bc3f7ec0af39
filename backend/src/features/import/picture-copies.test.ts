import { expect, it } from "vitest"
import { TOO_SLOW } from "#platform/pictures/fetch-picture"
import { PictureCopies } from "./picture-copies"

const [A, B] = ["https://a.test/a.jpg", "https://a.test/b.jpg"]

async function copy(pictures: string[], held: object | null, fetch: (address: string) => string) {
  const [asked, notes] = [[] as string[], { errors: [], warnings: [] }]
  const copies = new PictureCopies(async (address) => {
    asked.push(address)
    return Promise.resolve(fetch(address))
  })
  const given = { row: 2, columns: {}, variants: [], pictures }
  return { ...(await copies.of(given, held as never, notes)), asked, ...notes }
}

it("fetches only the pictures that the product does not have yet", async () => {
  const held = {
    thumbnail: "/uploads/a.jpg",
    images: [],
    metadata: { picture_sources: { "/uploads/a.jpg": A } },
  }
  expect(await copy([B, A], held, () => "/uploads/b.jpg")).toMatchObject({
    asked: [B],
    pictures: ["/uploads/b.jpg", "/uploads/a.jpg"],
    sources: { "/uploads/a.jpg": A, "/uploads/b.jpg": B },
  })
})

it("gives up on a site that keeps timing out, with a warning for each picture", async () => {
  const addresses = Array.from({ length: 12 }, (_, number) => `https://a.test/${number}`)
  const { asked, warnings, pictures } = await copy(addresses, null, () => {
    throw new Error(TOO_SLOW)
  })
  expect([asked.length, warnings.length, pictures]).toEqual([10, 12, undefined])
})
