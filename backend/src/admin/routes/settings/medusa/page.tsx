import type { ReactElement } from "react"
import { Page } from "../../../components/page"
import { type Column, Rows } from "../../../components/paged-table"
import { ScreenLink } from "../../../components/screen-link"
import { useOpenable } from "../../../features/staff/frame"
import { MEDUSAS_SCREENS } from "../../../features/staff/menu"

const COLUMNS: Column<(typeof MEDUSAS_SCREENS)[number]>[] = [
  { heading: "Screen", cell: ({ to, label }) => <ScreenLink to={to}>{label}</ScreenLink> },
  { heading: "The shop's own", cell: ({ instead }) => instead ?? "None" },
]

export default function MedusaPage(): ReactElement {
  return (
    <Page
      title="Medusa's screens"
      description="The shop is built on Medusa. These screens of its own are left out of the menu, as the shop has one for the same job or seldom needs them. They still work."
    >
      <Rows
        label="Medusa's screens"
        columns={COLUMNS}
        rowKey={({ to }) => to}
        rows={useOpenable(MEDUSAS_SCREENS)}
      />
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Medusa's screens" }
