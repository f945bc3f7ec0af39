import { Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import { MAX_DESPATCH_ROWS } from "#contracts/couriers/despatch"
import { Page } from "../../components/page"
import { formatCount } from "../../lib/format"
import { SheetField } from "../import/sheet-field"
import { DespatchPanel } from "./despatch-panel"
import { useDespatchFile } from "./use-despatch-file"

export function DespatchPage({ onLeave }: { onLeave: () => void }): ReactElement {
  const despatch = useDespatchFile()
  const { shown, preview, record, close } = despatch
  return (
    <Page
      title="Upload a despatch file"
      description={`Its orders become Shipped, and each shopper is e-mailed their tracking. It needs a column of order references and one of tracking numbers, in ${formatCount(MAX_DESPATCH_ROWS)} rows at most.`}
      actions={
        <Button size="small" variant="secondary" disabled={record.isPending} onClick={onLeave}>
          Back to labels
        </Button>
      }
      below={shown && <DespatchPanel shown={shown} despatch={despatch} />}
    >
      <SheetField
        label="Despatch file"
        error={preview.error?.message}
        reading={preview.isPending ? preview.variables.file.name : undefined}
        isPrimary={!shown || shown.isRecorded}
        disabled={record.isPending}
        onChoose={(file) => {
          close()
          preview.mutate({ file, carrier: null })
        }}
      />
    </Page>
  )
}
