import { Container } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import type { OptionDiary } from "#contracts/delivery/diary"
import { KIND_NAMES } from "#contracts/delivery/plan"
import { Page, Panel } from "../../../components/page"
import { EmptyState, QueryState } from "../../../components/query-state"
import { DiaryDayRow } from "../../../features/delivery/diary-day"
import { StrandedOrders } from "../../../features/delivery/stranded-orders"
import { useReply } from "../../../lib/use-reply"

function Diary({ option }: { option: OptionDiary }): ReactElement {
  const { name, kind, active, days } = option
  const off = ". It is switched off, so shoppers can neither book it nor move their slots."
  return (
    <Panel title={name} description={KIND_NAMES[kind] + (active ? "" : off)}>
      <ul aria-label={name} className="divide-y">
        {days.map((day) => (
          <DiaryDayRow key={day.day} option={option} {...day} />
        ))}
      </ul>
    </Panel>
  )
}

function Diaries({ options }: { options: OptionDiary[] }): ReactElement {
  return (
    <>
      {options.map((option) => (
        <Diary key={option.id} option={option} />
      ))}
      {options.length === 0 && (
        <Container>
          <EmptyState
            title="No active option has slots"
            message="Under Delivery, give a van or a collection its weekly slots in More settings, and switch it on."
          />
        </Container>
      )}
    </>
  )
}

export default function SlotDiaryPage(): ReactElement {
  const query = useReply("GET /admin/slot-diary", {}, { refetchInterval: 30_000 })
  return (
    <Page
      title="Slot diary"
      description={
        <>
          Places taken in the next two weeks, by orders and by shoppers who are paying. To close the
          whole shop for a day, use{" "}
          <Link to="/settings/delivery-areas" className="text-ui-fg-interactive underline">
            Delivery areas
          </Link>
          .
        </>
      }
      below={
        <>
          <div className="empty:hidden">
            <StrandedOrders most={Infinity} />
          </div>
          <QueryState query={query}>{(diary) => <Diaries {...diary} />}</QueryState>
        </>
      }
    >
      {null}
    </Page>
  )
}

// It has no place in the menu, which cannot leave it out for a shop without slots.
export const handle = { breadcrumb: (): string => "Slot diary" }
