import { expect, it } from "vitest"
import { toPictureRef, withBackup } from "./picture-ref"

const refOf = (address: string | null) =>
  toPictureRef(address, "https://shop.example", () => "signed")

it("names the shop's own pictures by their paths", () => {
  const own = ["/art/miso.webp", "https://shop.example/uploads/my miso.png"]
  expect(own.map(refOf)).toEqual(["art/miso.webp", "uploads/my%20miso.png"])
})

it.each([null, " ", "/admin/users", "/uploads/../secrets", "data:image/png,x", "http://"])(
  "takes %j for no picture",
  (address) => {
    expect(refOf(address)).toBeNull()
  },
)

it.each([
  ["https://cdn.example/a.png?v=2", "https://cdn.example/a.png?v=2"],
  ["https://drive.google.com/file/d/a-1/view", "https://drive.google.com/uc?export=view&id=a-1"],
  ["https://www.dropbox.com/s/a/b.png?dl=0", "https://www.dropbox.com/s/a/b.png?raw=1"],
])("signs the file behind %s", (address, direct) => {
  expect(refOf(address)).toBe(`remote/signed/${Buffer.from(direct).toString("base64url")}`)
})

it("attaches a backup, or lets it stand in", () => {
  expect(withBackup("art/a", "art/b")).toBe("art/a?or=art%2Fb")
  expect([withBackup("art/a", null), withBackup(undefined, "art/b")]).toEqual(["art/a", "art/b"])
})
