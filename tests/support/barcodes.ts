import { randomInt } from "node:crypto"
import { readFileSync } from "node:fs"
import sharp from "sharp"
import { prepareZXingModule, writeBarcode } from "zxing-wasm/writer"
import { checkDigit } from "../../backend/src/contracts/goods-in/barcode"

/** A new EAN-13, and the GTIN-14 of its case. */
export function newBarcodes() {
  const body = `50${randomInt(1e9, 1e10)}`
  return { unit: body + checkDigit(body), outer: `1${body}${checkDigit(`1${body}`)}` }
}

/** Writes one frame for Chromium's stand-in camera. A code with brackets is drawn as GS1. */
export async function photograph(code: string, format: string, file: string) {
  const wasmBinary = readFileSync("node_modules/zxing-wasm/dist/writer/zxing_writer.wasm")
  prepareZXingModule({ overrides: { wasmBinary } })
  const options = code.startsWith("(") ? "gs1" : ""
  const { svg } = await writeBarcode(code, { format, options, scale: 3 })
  await sharp({ create: { width: 1280, height: 720, channels: 3, background: "white" } })
    .composite([{ input: Buffer.from(svg) }])
    .jpeg()
    .toFile(file)
}

/** Types as a scanner does. Each key carries its own time, so a busy machine cannot slow it down. */
export async function wedge(page, text: string) {
  const session = await page.context().newCDPSession(page)
  // Well after whatever the test itself has typed.
  const start = Date.now() / 1000 + 1
  const keys = [...text].map((key) =>
    key === "\x1d" ? { key: "]", code: "BracketRight", modifiers: 2 } : { key, text: key },
  )
  const enter = { key: "Enter", text: "\r", windowsVirtualKeyCode: 13 }
  await Promise.all(
    [...keys, enter].map((key, index) =>
      session.send("Input.dispatchKeyEvent", {
        type: "keyDown",
        timestamp: start + index / 100,
        ...key,
      }),
    ),
  )
}
