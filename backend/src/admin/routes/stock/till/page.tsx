import type { ReactElement } from "react"
import { Page } from "../../../components/page"
import { SheetField } from "../../../features/import/sheet-field"
import { TillGuide } from "../../../features/till/till-guide"
import { TillPanel } from "../../../features/till/till-panel"
import { useTillFile } from "../../../features/till/use-till-file"

export default function TillPage(): ReactElement {
  const till = useTillFile()
  const { shown, preview, record, close } = till
  return (
    <Page
      title="Till sales"
      description="Take what you sell over the counter off the stock that you sell online."
      below={shown ? <TillPanel shown={shown} till={till} /> : <TillGuide />}
    >
      <SheetField
        label="Sales file"
        error={preview.error?.message}
        reading={preview.isPending ? preview.variables.file.name : undefined}
        isPrimary={!shown || shown.isRecorded}
        disabled={record.isPending}
        onChoose={(file) => {
          close()
          preview.mutate({ file, day: "" })
        }}
      />
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Till sales" }
