export { auditWrites } from "./audit-writes"
export { nameOldEntries } from "./headings"
export { readAuditChoices, searchAudit } from "./read-log"
export { recordWrite } from "./record-write"
