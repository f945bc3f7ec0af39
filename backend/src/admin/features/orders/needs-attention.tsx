import { Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import { Panel } from "../../components/page"
import { countOf } from "../../lib/format"
import { useReply } from "../../lib/use-reply"
import { ConcernItem } from "./concerns"

const SHOWN = 10
const REFETCH_MS = 30_000

/** Shows nothing while every order is going well. It moves itself to the top, since Medusa puts widgets last. */
export function NeedsAttention(): ReactElement | null {
  const { data } = useReply(
    "GET /admin/needs-attention",
    { input: { limit: SHOWN } },
    { refetchInterval: REFETCH_MS },
  )
  if (!data?.count) return null
  return (
    <section aria-label="Needs attention" className="order-first">
      <Panel
        title="Needs attention"
        description={`${countOf(data.count, "order")} cannot finish without you.`}
      >
        <ul className="divide-y">
          {data.rows.flatMap(({ id, number, customer, concerns }) =>
            concerns.map((concern) => (
              <ConcernItem key={id + concern.id} orderId={id} concern={concern}>
                <Link to={`/orders/${id}`} className="text-ui-fg-interactive mr-2">
                  #{number} {customer}
                </Link>
              </ConcernItem>
            )),
          )}
        </ul>
        {data.count > SHOWN && (
          <Text size="small" className="text-ui-fg-subtle px-6 py-4">
            These are the oldest {SHOWN}.{" "}
            <Link to="/order-management?view=attention" className="text-ui-fg-interactive">
              See them all
            </Link>
          </Text>
        )}
      </Panel>
    </section>
  )
}
