import { MedusaService, Module } from "@medusajs/framework/utils"
import { AuditEntry } from "./models/audit-entry"
import { AuditHeading, AuditMention } from "./models/audit-heading"
import { StaffWrite } from "./models/staff-write"

// Later versions of Medusa have an "audit" module of their own.
export const AUDIT_MODULE = "staff_audit"

export class AuditService extends MedusaService({
  AuditEntry,
  AuditHeading,
  AuditMention,
  StaffWrite,
}) {}

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [AUDIT_MODULE]: AuditService
  }
}

export default Module(AUDIT_MODULE, { service: AuditService })
