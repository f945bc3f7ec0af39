import { MedusaService, Module } from "@medusajs/framework/utils"
import { StockAlert } from "./models/stock-alert"

class StockAlertsService extends MedusaService({ StockAlert }) {}

export default Module("stock_alerts", { service: StockAlertsService })
