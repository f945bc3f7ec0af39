import { MedusaService, Module } from "@medusajs/framework/utils"
import { StaffRole } from "./models/staff-role"

class StaffService extends MedusaService({ StaffRole }) {}

export default Module("staff", { service: StaffService })
