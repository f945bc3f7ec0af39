export { changePack } from "./change-pack"
export { changeStock, changeStockIn, findUsedKeys } from "./change-stock"
export { savePackDetails } from "./pack-details"
export {
  BATCH_JSON,
  type Books,
  CLAIM_JSON,
  parseClaim,
  readBooks,
  stockCalendar,
} from "./read-books"
export { readMovements, readOtherPlaces, readPackStock, toBatchRows } from "./read-pack"
export {
  adjustForSale,
  countBatches,
  countShelf,
  markDown,
  NO_GAIN_IN_RECALL,
  sellAtTill,
  type Signed,
} from "./actions/changes"
export { type Cause, ItemBook } from "./rules/item-book"
export { recordCount, recordReceipt, recordWaste } from "./shelf-work"
export { updateStock } from "./update-stock"
export { claimLines, freshClaims, readPartsOf, reviewClaims, wantOf } from "./claims"
export { type PackOffer, readOffers } from "./read-offers"
export { type Lasting, type ReducedLot, unitsArriving } from "./rules/offer"
export {
  packUnits,
  putBack,
  setClaim,
  type Taken,
  type Want,
  writeOffMissing,
} from "./rules/order-moves"
export { stockGuards } from "./medusa-screens"
export { type Batch, lastDayOnSale } from "./rules/batch"
export { saveBooks } from "./save-books"
export { outlivesDate, standingOf } from "./rules/batch"
export { withHold } from "./rules/plan"
