import { createHash } from "node:crypto"
import { readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { ZXING_WASM_SHA256 } from "barcode-detector/ponyfill"
import { expect, test } from "vitest"

test("the WebAssembly that the shop serves is the build that barcode-detector was made for", () => {
  const file = createRequire(import.meta.url).resolve("zxing-wasm/reader/zxing_reader.wasm")
  expect(createHash("sha256").update(readFileSync(file)).digest("hex")).toBe(ZXING_WASM_SHA256)
})
