import { z } from "zod"
import { type RouteMap, shape } from "../common/route"
import { line } from "../common/text"
import {
  barcodeKey,
  hasWrongCheckDigit,
  MAX_BARCODE_LENGTH,
  MAX_CASE_UNITS,
  type PackBarcode,
} from "./barcode"
import { MAX_SCAN_LENGTH } from "./scan"
import type { ScanResult } from "./scan-result"

const UNITS = `Give a whole number from 1 to ${MAX_CASE_UNITS.toLocaleString("en-GB")}`

const scanSchema = z.object({
  text: z
    .string("text must be what was scanned")
    .max(MAX_SCAN_LENGTH, "That is too long to be a product's barcode")
    // PostgreSQL refuses text with a NUL in it.
    .transform((text) => text.replaceAll("\0", "")),
})

const newBarcodeSchema = z.object({
  code: line(MAX_BARCODE_LENGTH, `A barcode can have ${MAX_BARCODE_LENGTH} characters at most`)
    .refine((code) => barcodeKey(code) !== "", "Give a barcode")
    .refine((code) => !hasWrongCheckDigit(code), "That barcode has a wrong check digit"),
  units: z.int(UNITS).min(1, UNITS).max(MAX_CASE_UNITS, UNITS).default(1),
})

const barcodes = shape<{ barcodes: PackBarcode[] }>()

export const goodsInRoutes = {
  "GET /admin/pack-barcodes/:id": { reply: barcodes },
  "POST /admin/pack-barcodes/:id": { input: newBarcodeSchema, reply: barcodes },
  "POST /admin/pack-barcodes/:id/remove": {
    input: z.object({ code: line(MAX_SCAN_LENGTH) }),
    reply: barcodes,
  },
  "GET /admin/scans": { input: scanSchema, reply: shape<ScanResult>() },
} satisfies RouteMap
