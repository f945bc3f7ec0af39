import type { OrderedLine } from "./ordered-line"

/** After an order was last sent or delivered. */
export const DAYS_TO_REPORT = 14
export const MAX_PROBLEM_NOTE = 500

export const PROBLEM_REASONS = {
  missing: "Missing",
  damaged: "Damaged",
  poor: "Poor quality or out of date",
  wrong: "Wrong item",
  turnedDown: "Substitute turned down",
} as const
export type ProblemReason = keyof typeof PROBLEM_REASONS
export const PROBLEM_REASON_NAMES = Object.keys(PROBLEM_REASONS) as ProblemReason[]

/** `overtaken` is by a credit that staff gave in some other way. */
export type ProblemStatus = "open" | "refunded" | "declined" | "overtaken"

export interface ProblemView {
  id: string
  reportedAt: string
  goods: string
  reason: ProblemReason
  status: ProblemStatus
  /** What settling it took off the order, and the points that it gave back. */
  pence: number
  points: number
  note: string
  reply: string
}

export interface ReportableLine extends OrderedLine {
  /** How many can still be reported as faulty, and how many turned down. */
  faulty: number
  turnedDown: number
  /** How many reports it has had. It is sent back, so that none is made twice. */
  reports: number
}

/** Only for whoever placed the order. */
export interface OwnProblems {
  reported: ProblemView[]
  reportable: ReportableLine[]
  /** The last day for goods that have left the shop. */
  lastDay: string | null
}

/** A report, as staff settle it. */
export interface OpenProblem {
  id: string
  /** The shopper's own words, which no e-mail repeats. */
  note: string
  /** A substitute has left the shop, so staff must say whether it came back. */
  mayComeBack: boolean
  /** Money has been taken, so a credit is a refund. */
  isPaid: boolean
}
