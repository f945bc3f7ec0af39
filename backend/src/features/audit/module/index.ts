import { MedusaService, Module } from "@medusajs/framework/utils"
import { AuditEntry } from "./models/audit-entry"

export const AUDIT_MODULE = "audit"

export class AuditService extends MedusaService({ AuditEntry }) {}

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [AUDIT_MODULE]: AuditService
  }
}

export default Module(AUDIT_MODULE, { service: AuditService })
