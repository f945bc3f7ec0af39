import { Alert, Button, Text } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import type { DeliveryKind } from "#contracts/delivery/plan"
import type { DispatchResult, QueueRow } from "#contracts/queue/queue"
import { CheckField } from "../../components/check-field"
import { countOf } from "../../lib/format"
import { Reasons, ResultsDrawer } from "./results-drawer"
import { useDispatch } from "./use-dispatch"

const TOLD: Record<DeliveryKind, string> = {
  courier:
    "by courier: the customer is e-mailed that it is on its way. Add tracking numbers from a despatch file, or under Order Details.",
  van: "by van: the customer is e-mailed that the van has set out.",
  collection: "for collection: the customer is e-mailed that it is ready.",
}

const isUnpicked = ({ stage }: QueueRow): boolean => stage === "waiting"
const needsAgeCheck = ({ idCheck, kind, stage }: QueueRow): boolean =>
  idCheck && kind === "courier" && stage !== null
const numbersOf = (rows: QueueRow[]): string => rows.map(({ number }) => `#${number}`).join(", ")

function Consequences({ rows }: { rows: QueueRow[] }): ReactElement {
  return (
    <ul className="txt-small text-ui-fg-subtle flex flex-col gap-y-2">
      {Object.entries(TOLD).map(([kind, told]) => {
        const { length } = rows.filter((row) => row.kind === kind)
        return (
          length > 0 && (
            <li key={kind}>
              <strong className="text-ui-fg-base font-medium">{countOf(length, "order")}</strong>{" "}
              {told}
            </li>
          )
        )
      })}
    </ul>
  )
}

function Progress({ done, total }: { done: number; total: number }): ReactElement {
  return (
    <div className="flex flex-col gap-y-2">
      <Text size="small" weight="plus" role="status">
        {`Dispatching… ${done} of ${total} done. Keep this page open.`}
      </Text>
      <div aria-hidden className="bg-ui-bg-component-pressed h-2 overflow-hidden rounded-full">
        <div
          className="bg-ui-bg-interactive h-full transition-all"
          style={{ width: `${(100 * done) / total}%` }}
        />
      </div>
    </div>
  )
}

interface DispatchDrawerProps {
  rows: QueueRow[]
  onClose: (gone: QueueRow[]) => void
}

/** Asks first, then shows what became of each order. */
export function DispatchDrawer({ rows, onClose }: DispatchDrawerProps): ReactElement {
  const { send, stop, results, isPending, error } = useDispatch()
  const [isByHand, setIsByHand] = useState(false)
  const [isAgeChecked, setIsAgeChecked] = useState(false)
  const resultOf = (row: QueueRow): DispatchResult | undefined =>
    results.find(({ id }) => id === row.id)
  const hasGone = (row: QueueRow): boolean => (resultOf(row)?.outcome ?? "refused") !== "refused"
  const told = (outcome: DispatchResult["outcome"]): string[] =>
    rows
      .filter((row) => resultOf(row)?.outcome === outcome)
      .map((row) =>
        [`#${row.number} ${row.customer}`, resultOf(row)?.reason].filter(Boolean).join(": "),
      )
  const [refused, sent, gone] = [told("refused"), told("sent"), told("gone")]
  const left = rows.filter((row) => !hasGone(row))
  const [unpicked, restricted] = [left.filter(isUnpicked), left.filter(needsAgeCheck)]

  function dispatch(): void {
    // An addition comes after its first order, which takes it along.
    const inTurn = left.toSorted((a, b) => Number(a.number) - Number(b.number))
    send(
      inTurn.map((row) => ({
        ids: [row.id],
        packedByHand:
          isByHand && isUnpicked(row) ? [row, ...row.additions].map(({ id }) => id) : [],
        ageChecked: isAgeChecked && needsAgeCheck(row) ? [row.id] : [],
      })),
    )
  }

  const action = isPending ? (
    <Button size="small" variant="secondary" onClick={stop}>
      Stop
    </Button>
  ) : (
    left.length > 0 && (
      <Button key="dispatch" size="small" onClick={dispatch}>
        {results.length > 0
          ? `Try the other ${left.length} again`
          : `Dispatch ${countOf(left.length, "order")}`}
      </Button>
    )
  )
  return (
    <ResultsDrawer
      title="Dispatch"
      onClose={isPending ? undefined : () => onClose(rows.filter(hasGone))}
      action={action}
    >
      {isPending && <Progress done={results.length} total={rows.length} />}
      {error && <Alert variant="error">{error.message} Nothing is sent twice.</Alert>}
      {!isPending && results.length > 0 && (
        <Text size="small" weight="plus" role="status">
          {`${rows.length - left.length} of ${countOf(rows.length, "order")} dispatched.`}
        </Text>
      )}
      {!isPending && results.length === 0 && <Consequences rows={rows} />}
      <Reasons title={`${refused.length} not dispatched`} reasons={refused} isBad />
      {!isPending && unpicked.length > 0 && (
        <CheckField
          label={`${countOf(unpicked.length, "order")} picked and packed from paper, with nothing short`}
          hint={`Nobody has picked ${numbersOf(unpicked)} under Picking. Without this tick, ${unpicked.length === 1 ? "it stays" : "they stay"}.`}
          checked={isByHand}
          onChange={setIsByHand}
        />
      )}
      {!isPending && restricted.length > 0 && (
        <CheckField
          label="The courier will check ID at the door"
          hint={`There are age-restricted goods in ${numbersOf(restricted)}. Mark each parcel, and use a service that checks.`}
          checked={isAgeChecked}
          onChange={setIsAgeChecked}
        />
      )}
      <Reasons title={`${sent.length} dispatched`} reasons={sent} />
      <Reasons title={`${gone.length} had left already`} reasons={gone} />
    </ResultsDrawer>
  )
}
