import { MedusaService, Module } from "@medusajs/framework/utils"
import { StaffRole } from "./models/staff-role"
import { TillKey } from "./models/till-key"

class StaffService extends MedusaService({ StaffRole, TillKey }) {}

export default Module("staff", { service: StaffService })
