import { MedusaService, Module } from "@medusajs/framework/utils"
import { PackDetail } from "./models/pack-detail"
import { Recall, RecallLine } from "./models/recall"
import { CountRequest, StockBatch, StockClaim, StockMovement } from "./models/stock-ledger"

class StockService extends MedusaService({
  StockBatch,
  StockMovement,
  StockClaim,
  CountRequest,
  PackDetail,
  Recall,
  RecallLine,
}) {}

export default Module("stock_ledger", { service: StockService })
