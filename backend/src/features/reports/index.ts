export { exportMetrics, readDashboard } from "./dashboard"
