export type AuditValues = Record<string, unknown>

/** One change made by staff. The values hold only what changed. */
export interface AuditRow {
  id: string
  createdAt: string
  /** The e-mail address of a member of staff, or the title of an API key, as it was then. */
  actor: string
  /** In snake case, such as `update_product`. */
  action: string
  table: string
  recordId: string | null
  oldValues: AuditValues | null
  newValues: AuditValues | null
  userAgent: string
}

/** What the log can be filtered by. */
export interface AuditChoices {
  actors: string[]
  tables: string[]
}
