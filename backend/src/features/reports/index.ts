export { exportMetrics, readDashboard } from "./dashboard"
export { exportForXero, exportSalesLines } from "./export-sales-lines"
