import { StatusBadge } from "@medusajs/ui"
import type { ReactElement } from "react"
import type { MailRow } from "#contracts/mail/message"

const BADGES = {
  waiting: { color: "blue", label: "Sending" },
  retrying: { color: "orange", label: "Will retry" },
  sent: { color: "green", label: "Sent" },
  kept: { color: "grey", label: "Kept here" },
  failed: { color: "red", label: "Failed" },
} as const

export function MailStatus({ status, lastError }: MailRow): ReactElement {
  const { color, label } = BADGES[status === "waiting" && lastError ? "retrying" : status]
  return (
    <StatusBadge color={color} className="whitespace-nowrap">
      {label}
    </StatusBadge>
  )
}
