import type { ReactNode } from "react"
import type { RecallNotice as Notice } from "#contracts/stock/recall-scope"
import { Alert } from "~/ui/alert"

export function RecallNotice({ of, children }: { of: Notice; children: string }): ReactNode {
  return (
    <Alert kind="error" title={`Product recall: ${of.name}`}>
      <span className="block whitespace-pre-line">{`${of.affected}.\n${of.notice}\n${children}`}</span>
    </Alert>
  )
}
