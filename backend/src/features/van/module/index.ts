import { MedusaService, Module } from "@medusajs/framework/utils"
import { VanStop } from "./models/van-stop"

class VanService extends MedusaService({ VanStop }) {}

export default Module("van", { service: VanService })
