import { MedusaService, Module } from "@medusajs/framework/utils"
import { SlotHold } from "./models/slot-hold"

class DeliveryService extends MedusaService({ SlotHold }) {}

export default Module("delivery", { service: DeliveryService })
