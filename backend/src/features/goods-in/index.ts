export { findBarcodes } from "./find-barcodes"
export { lookUpScan } from "./look-up-scan"
export { addBarcode, readPackBarcodes, removeBarcode } from "./pack-barcodes"
