export { updateStock } from "./update-stock"
