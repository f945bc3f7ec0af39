import { MedusaService, Module } from "@medusajs/framework/utils"
import { Consignment } from "./models/consignment"

class CouriersService extends MedusaService({ Consignment }) {}

export default Module("couriers", { service: CouriersService })
