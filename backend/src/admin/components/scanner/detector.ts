import { BarcodeDetector, prepareZXingModule, purgeZXingModule } from "barcode-detector/ponyfill"
import wasmAddress from "zxing-wasm/reader/zxing_reader.wasm?url"

// Left alone, the library fetches its WebAssembly from a CDN.
const overrides = { locateFile: (): string => wasmAddress }

/** The same reader in every browser, because their own differ in what they do with GS1 codes. */
export async function openDetector(): Promise<BarcodeDetector> {
  await prepareZXingModule({ overrides, fireImmediately: true }).catch((error: unknown) => {
    // Or the failure would be remembered.
    purgeZXingModule()
    throw error
  })
  return new BarcodeDetector({
    formats: ["ean_upc", "itf", "code_128", "code_39", "databar", "data_matrix", "qr_code"],
  })
}
