export { readSalesFigures } from "./sales"
