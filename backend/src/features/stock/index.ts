export { changePack } from "./change-pack"
export { changeStock, changeStockIn, findUsedKeys } from "./change-stock"
export { savePackDetails } from "./pack-details"
export { type Books, readBooks, stockCalendar } from "./read-books"
export { readMovements, readPackStock } from "./read-pack"
export {
  adjustForSale,
  countBatches,
  countShelf,
  markDown,
  receiveGoods,
  sellAtTill,
  type Signed,
} from "./rules/changes"
export type { Cause, ItemBook } from "./rules/item-book"
export { recordCount, recordReceipt, recordWaste } from "./shelf-work"
export { updateStock } from "./update-stock"
