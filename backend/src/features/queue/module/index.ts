import { MedusaService, Module } from "@medusajs/framework/utils"
import { OrderWatcher } from "./models/order-watcher"

class OrderQueueService extends MedusaService({ OrderWatcher }) {}

export default Module("order_queue", { service: OrderQueueService })
