import { expect, it } from "vitest"
import { isLocalHostname } from "#contracts/common/local-host"
import { returnOrigin } from "./return-origin"

it("knows the names that can only mean this machine", () => {
  const local = ["localhost", "Shop.LOCALHOST", "127.0.0.1", "127.8.9.10", "[::1]"]
  const others = ["localhost.example", "mylocalhost", "127.0.0.1.example", "192.168.0.2", ""]
  expect([...local, ...others].filter(isLocalHostname)).toEqual(local)
})

it("sends a local shopper back to the name that holds their cookie", () => {
  expect(returnOrigin("http://localhost:8000", "http://127.0.0.1:8000/x")).toBe(
    "http://127.0.0.1:8000",
  )
})

it.each([
  ["http://localhost:8000", undefined],
  ["http://localhost:8000", "nonsense"],
  ["http://localhost:8000", "http://127.0.0.1:9000"],
  ["http://localhost:8000", "https://127.0.0.1:8000"],
  ["http://localhost:8000", "http://other.example:8000"],
  ["https://shop.example", "https://localhost"],
])("returns to %s from %s", (publicUrl, browsing) => {
  expect(returnOrigin(publicUrl, browsing)).toBe(publicUrl)
})
