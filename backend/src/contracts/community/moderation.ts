import type { PostStatus, ReportKind, ThreadSummary } from "./forum"

export type ThreadFlags = Pick<ThreadSummary, "pinned" | "announcement" | "locked">

export interface ModeratedMember {
  id: string
  name: string
  suspensionReason: string | null
}

/** A post or a chat message, as staff see it. */
export interface ModeratedRow {
  kind: ReportKind
  id: string
  /** Its discussion or session. */
  place: { id: string; title: string }
  /** A post's discussion's. */
  flags: ThreadFlags | null
  /** Hiding it hides its discussion. */
  opening: boolean
  /** Empty once the author has deleted an opening post that had replies. */
  text: string
  author: string
  /** Null for the shop and for a deleted account. */
  member: ModeratedMember | null
  status: PostStatus
  reason: string | null
  /** While it awaits an answer. */
  appeal: string | null
  /** The reasons in its open reports. */
  reports: string[]
  postedAt: string
}

export interface MemberRow extends ModeratedMember {
  accountId: string
  posts: number
}
