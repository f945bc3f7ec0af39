export type AuditValues = Record<string, unknown>

/** A record that an entry refers to, as it is now. */
export interface NamedRecord {
  /** Its table. */
  kind: string
  id: string
  name: string | null
  /** Of a pack, or the product's own. */
  productId: string | null
  gone: boolean
  /** The name is a shopper's, or their words, so the log must not keep it. */
  isPersonal: boolean
}

/** Something that was changed. */
export interface AuditSubject {
  id: string
  /** As it was called then. */
  name: string
  /** What it has been renamed to since. */
  nameNow: string | null
  /** Its page in the dashboard, after /app. Null if it has none, or has been deleted. */
  href: string | null
  deleted: boolean
}

/** One field, in words. */
export interface AuditChange {
  field: string
  /** Null where the log does not know, and empty where there was none. */
  was: string | null
  is: string
}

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
  /** The action in plain words, such as "Changed price". */
  title: string
  /** Any that a search named come first. */
  subjects: AuditSubject[]
  /** How many more it has than are listed. */
  moreSubjects: number
  changes: AuditChange[]
}

/** What the log can be filtered by. */
export interface AuditChoices {
  actors: string[]
  tables: string[]
}
