import { Button, Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import { Link } from "react-router-dom"
import { formatSlot } from "#contracts/delivery/slot"
import { Panel } from "../../components/page"
import { countOf } from "../../lib/format"
import { useStrandedOrders } from "./use-stranded-orders"

/** Shows nothing while every order's slot stands. The diary has room for them all. */
export function StrandedOrders({ most = 5 }: { most?: number }): ReactElement | null {
  const orders = useStrandedOrders()
  if (orders.length === 0) return null
  return (
    <section aria-label="Orders that need a new slot" className="order-first">
      <Panel
        title="Orders that need a new slot"
        description={`${countOf(orders.length, "order")} cannot be handed over as booked. Moving one e-mails its customer.`}
        actions={
          orders.length > most && (
            <Button size="small" variant="secondary" asChild>
              <Link to="/delivery/diary">See them all</Link>
            </Button>
          )
        }
      >
        <ul className="divide-y">
          {orders.slice(0, most).map(({ id, number, customer, slot, why }) => (
            <li
              key={id}
              className="!border-l-2 !border-l-[var(--tag-red-icon)] px-6 py-3 [overflow-wrap:anywhere]"
            >
              <Link to={`/orders/${id}`} className="txt-small-plus text-ui-fg-interactive">
                #{number} {customer}
              </Link>
              <Text size="small" className="text-ui-fg-subtle">
                {formatSlot(slot)}. {why}
              </Text>
            </li>
          ))}
        </ul>
      </Panel>
    </section>
  )
}
