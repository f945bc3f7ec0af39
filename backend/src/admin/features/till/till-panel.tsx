import { Button, Hint, usePrompt } from "@medusajs/ui"
import type { ReactElement } from "react"
import { formatDayRange } from "#contracts/common/dates"
import { Panel } from "../../components/page"
import { DayForm } from "./day-form"
import { TillSummary } from "./till-summary"
import type { Shown, TillFile } from "./use-till-file"

function verdict({ report, isRecorded }: Shown): string {
  const { needsDay, packCount, alreadyRecorded, errorCount, days } = report
  if (needsDay) return "The file has no dates or receipts, so give its day."
  const of = days ? `Sales of ${formatDayRange(days, "prose")}. ` : ""
  if (packCount === 0 && alreadyRecorded > 0) return `${of}It holds nothing new to record.`
  if (packCount === 0) return `${of}Nothing in it can be recorded.`
  if (isRecorded) return `${of}Each is in its product's history.`
  return `${of}Nothing has been changed yet.${errorCount > 0 ? " Refused rows will be left out." : ""}`
}

export function TillPanel({ shown, till }: { shown: Shown; till: TillFile }): ReactElement {
  const { file, day, report, isRecorded } = shown
  const { preview, record, close } = till
  const isBusy = preview.isPending || record.isPending
  const prompt = usePrompt()

  async function recordIfMeant(): Promise<void> {
    const isMeant =
      report.doubts.length === 0 ||
      (await prompt({
        title: "Have these sales been recorded already?",
        description: report.doubts.join(" "),
        confirmText: "They are new: record them",
        cancelText: "Do not record",
      }))
    if (isMeant) record.mutate({ file, day })
  }

  return (
    <Panel
      title={`${isRecorded ? "Recorded" : "Preview of"} ${file.name}`}
      description={<span role="status">{verdict(shown)}</span>}
      actions={
        <>
          <Button size="small" variant="secondary" disabled={isBusy} onClick={close}>
            {isRecorded ? "Close" : "Cancel"}
          </Button>
          {report.unknownCount > 0 && (
            <Button
              size="small"
              variant="secondary"
              disabled={isBusy}
              onClick={() => preview.mutate({ file, day })}
            >
              Check again
            </Button>
          )}
          {!isRecorded && !report.needsDay && (
            <Button
              size="small"
              disabled={report.packCount === 0 || preview.isPending}
              isLoading={record.isPending}
              onClick={() => void recordIfMeant()}
            >
              Record sales
            </Button>
          )}
        </>
      }
    >
      {record.error && (
        <div className="px-6 py-4">
          <Hint variant="error" role="alert">
            {record.error.message} Pressing again is safe: no sale is recorded twice.
          </Hint>
        </div>
      )}
      {report.needsDay ? (
        <DayForm isReading={preview.isPending} onDay={(day) => preview.mutate({ file, day })} />
      ) : (
        <TillSummary report={report} />
      )}
    </Panel>
  )
}
