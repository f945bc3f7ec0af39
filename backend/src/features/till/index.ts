export { takeFile } from "./take-file"
export { takeSales } from "./take-sales"
