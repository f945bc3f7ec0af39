import { MedusaService, Module } from "@medusajs/framework/utils"
import { PickTick } from "./models/pick-tick"

class PickingService extends MedusaService({ PickTick }) {}

export default Module("picking", { service: PickingService })
