import { Text } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { Panel } from "../../../components/page"
import { EmptyState, QueryState } from "../../../components/query-state"
import { CountForm } from "../../../features/goods-in/count-form"
import { PackList } from "../../../features/goods-in/pack-list"
import { StationPage } from "../../../features/goods-in/station-page"
import { useStation } from "../../../features/goods-in/use-station"
import { formatCount } from "../../../lib/format"
import { useReply } from "../../../lib/use-reply"

const SHOWN = 50

export default function CountPage(): ReactElement {
  const station = useStation()
  const [news, setNews] = useState("")
  const waiting = useReply("GET /admin/stock", { input: { toCount: "true", limit: SHOWN } })
  function onSaved(news: string): void {
    setNews(news)
    void waiting.refetch()
  }
  return (
    <StationPage
      title="Count"
      description="Scan a pack, or choose one that is waiting, then count its shelf."
      station={station}
      form={(props) => <CountForm {...props} onSaved={onSaved} />}
      news={news}
    >
      <Panel title="Waiting for a count">
        <QueryState query={waiting}>
          {({ rows, count }) =>
            count === 0 ? (
              <EmptyState
                title="Nothing is waiting"
                message="A pack is listed here when its figure is in doubt, as when a picker cannot find it."
              />
            ) : (
              <>
                <PackList
                  label="Waiting for a count"
                  packs={rows}
                  remark={({ countCause }) => countCause}
                  onChoose={({ variantId }) => station.open(variantId)}
                />
                {count > SHOWN && (
                  <Text size="small" className="text-ui-fg-subtle px-6 py-3">
                    And {formatCount(count - SHOWN)} more, which are listed as you count these.
                  </Text>
                )}
              </>
            )
          }
        </QueryState>
      </Panel>
    </StationPage>
  )
}

export const handle = { breadcrumb: (): string => "Count" }
