import { mkdir, symlink, writeFile } from "node:fs/promises"
import sharp from "sharp"
import { expect, test } from "vitest"
import { plainPicture, startShop } from "./test-rig"

test.each([
  ["米 100%.JPG", "image/jpeg", "inline"],
  ["logo.svg", "image/svg+xml", "inline"],
  ["page.html", "application/octet-stream", "attachment"],
  ["code.js", "application/octet-stream", "attachment"],
])("serves %s unchanged and sandboxed", async (name, type, disposition) => {
  const { folders, get } = await startShop()
  await writeFile(`${folders.uploadsDir}/${name}`, "contents")
  const { headers, body } = await get(`/uploads/${encodeURIComponent(name)}`)
  expect(body.toString()).toBe("contents")
  expect(headers).toMatchObject({
    "content-type": type,
    "content-disposition": disposition,
    "x-content-type-options": "nosniff",
    "content-security-policy": expect.stringMatching(/^sandbox; default-src 'none'/),
  })
})

test.each([
  ...["", "folder", "folder/", "missing.png", ".hidden", "private-1-orders.csv", "link.png"],
  ...["../art/a.png", "%2e%2e/art/a.png", "folder%2f..%2f..%2fart%2fa.png", "%00", "%zz"],
])("/uploads/%s is not found", async (path) => {
  const { folders, get } = await startShop()
  await mkdir(`${folders.uploadsDir}/folder`)
  for (const name of ["folder/index.html", ".hidden", "private-1-orders.csv", "../art/a.png"]) {
    await writeFile(`${folders.uploadsDir}/${name}`, "contents")
  }
  await symlink(`${folders.artDir}/a.png`, `${folders.uploadsDir}/link.png`)
  expect((await get(`/uploads/${path}`)).status).toBe(404)
})

test("an upload that is not on this disk is fetched once, and served whole and resized", async () => {
  const { bucket, get } = await startShop()
  const picture = await plainPicture(2000, 1000).png().toBuffer()
  bucket.set("1-tin.png", picture)
  const { headers, body } = await get("/uploads/1-tin.png")
  expect(body.equals(picture)).toBe(true)
  expect(headers["content-type"]).toBe("image/png")
  bucket.clear()
  const resized = await get("/pictures/1200/uploads/1-tin.png")
  expect(await sharp(resized.body).metadata()).toMatchObject({ width: 1200, height: 600 })
})
