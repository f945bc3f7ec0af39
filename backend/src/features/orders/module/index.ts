import { MedusaService, Module } from "@medusajs/framework/utils"
import { OrderEntry, OrderRecord } from "./models/order-record"
import { OrderedPack, OrderSearch } from "./models/order-search"

class OrderLedgerService extends MedusaService({
  OrderRecord,
  OrderEntry,
  OrderSearch,
  OrderedPack,
}) {}

export default Module("order_ledger", { service: OrderLedgerService })
