export { exportMargins, readMargins } from "./margins"
export { exportReorder, readReorder } from "./reorder"
