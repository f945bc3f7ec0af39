export { auditWrites } from "./audit-writes"
export { readAuditChoices, searchAudit } from "./read-log"
export { recordWrite } from "./record-write"
