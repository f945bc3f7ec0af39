import { mkdir, symlink, writeFile } from "node:fs/promises"
import { expect, test } from "vitest"
import { startShop } from "./test-rig"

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
