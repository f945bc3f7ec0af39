import { MedusaService, Module } from "@medusajs/framework/utils"
import { OrderEntry, OrderRecord } from "./models/order-record"

class OrderLedgerService extends MedusaService({ OrderRecord, OrderEntry }) {}

export default Module("order_ledger", { service: OrderLedgerService })
