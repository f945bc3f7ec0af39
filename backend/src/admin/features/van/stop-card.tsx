import { Alert, Badge, Button, StatusBadge } from "@medusajs/ui"
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react"
import { formatSlot, formatTimes } from "#contracts/delivery/slot"
import { DOOR_STAGES } from "#contracts/orders/door-stage"
import { isDone, loadsOf, type Stop } from "#contracts/van/run"
import { ScreenLink } from "../../components/screen-link"
import { request } from "../../lib/request"
import { useAction } from "../../lib/use-action"
import { useHasDuty } from "../../lib/use-role"
import { Loads, Whereabouts } from "./stop-facts"
import { BagsForm, DeliveredForm, MissedForm } from "./stop-forms"
import { patience, useRunCache } from "./use-run-cache"

export const TAP = "h-12 w-auto grow whitespace-nowrap px-3 text-base sm:grow-0 sm:px-4"
const FORMS = { bags: BagsForm, delivered: DeliveredForm, missed: MissedForm }
const COLOURS = {
  waiting: "grey",
  out: "blue",
  delivered: "green",
  missed: "orange",
  cancelled: "red",
} as const

interface StopCardProps {
  stop: Stop
  today: string
  /** In its run. A stop left from an earlier day has none. */
  place?: number
  onSetOut?: () => void
}

function Warning({ stop, today }: StopCardProps): ReactNode {
  const { id, stage, hold, missed, slot } = stop
  const rebook = useHasDuty("managing") ? (
    <ScreenLink to={`/orders/${id}`}>Move it to a new slot, or cancel it.</ScreenLink>
  ) : (
    "A manager can move it to a new slot, or cancel it."
  )
  if (hold)
    return (
      <Alert variant="error">
        <strong>{stage === "waiting" ? "Held." : "Do not deliver."}</strong> {hold}
        {stage !== "waiting" && " Its bags go back to the shop."}
      </Alert>
    )
  if (stage === "missed")
    return (
      <Alert variant="warning">
        {missed?.replace(/\.?$/, ".")} {rebook}
      </Alert>
    )
  if (stage === "waiting" && slot.day < today)
    return <Alert variant="warning">It did not set out on its day. {rebook}</Alert>
  return missed && <Alert>Last try: {missed}</Alert>
}

function UndoButton({ id, name }: Stop): ReactElement {
  const { show } = useRunCache()
  const { mutate, isPending } = useAction({
    run: async () =>
      show([await request("POST /admin/van-stops/:id/reopen", { id, signal: patience() })]),
    question: {
      title: "Undo Delivered?",
      description: `${name}'s order goes back on the van. Nobody is e-mailed.`,
      confirmText: "Undo",
    },
  })
  return (
    <Button variant="transparent" className="h-11 shrink-0" isLoading={isPending} onClick={mutate}>
      Undo
    </Button>
  )
}

function Buttons({
  stop,
  today,
  onSetOut,
  open,
}: StopCardProps & { open: (form: keyof typeof FORMS) => void }): ReactElement {
  const { stage, hold, slot } = stop
  const isWaiting = stage === "waiting"
  const button = (label: string, onClick?: () => void, isMain = false): ReactElement => (
    <Button variant={isMain ? "primary" : "secondary"} className={TAP} onClick={onClick}>
      {label}
    </Button>
  )
  return (
    <div className="flex flex-wrap gap-3 empty:hidden sm:justify-end">
      {isWaiting && loadsOf(stop).length > 0 && button("Count bags", () => open("bags"))}
      {isWaiting && !hold && slot.day >= today && button("Set out", onSetOut)}
      {stage === "out" && button("Not delivered", () => open("missed"))}
      {!hold &&
        !(isWaiting && slot.day > today) &&
        button(
          stage === "missed" ? "Delivered after all" : "Delivered",
          () => open("delivered"),
          stage === "out",
        )}
    </div>
  )
}

export function StopCard(props: StopCardProps): ReactElement {
  const { stop, place } = props
  const { id, number, slot, stage, hold, name, company, idCheck } = stop
  const [form, setForm] = useState<keyof typeof FORMS | null>(null)
  const [card, formBox] = [useRef<HTMLLIElement>(null), useRef<HTMLDivElement>(null)]
  const isDelivered = stage === "delivered"
  const isHeld = stage === "waiting" && hold !== null
  // A form is left open by a refusal or a lost reply, unless the run shows that it has had its way.
  const Form = form && form !== stage && !isDelivered && FORMS[form]

  // The button that was pressed has gone.
  useEffect(() => {
    formBox.current?.focus({ preventScroll: true })
    formBox.current?.scrollIntoView({ block: "nearest" })
  }, [form, formBox])
  if (form && !Form) setForm(null)
  function close(): void {
    setForm(null)
    card.current?.focus()
  }

  return (
    <li
      ref={card}
      tabIndex={-1}
      aria-label={name}
      className="[overflow-wrap:anywhere] outline-none"
    >
      <div className="flex flex-col gap-y-3 px-6 py-4">
        <div className="flex items-center justify-between gap-x-3">
          <div className="min-w-0">
            <h3 className="txt-xlarge-plus">
              {place && `${place}. `}
              {[name, company].filter(Boolean).join(", ")}
            </h3>
            <div className="txt-medium text-ui-fg-subtle flex flex-wrap items-center gap-x-3 gap-y-1">
              <span className="text-ui-fg-base font-medium">
                {place ? formatTimes(slot) : formatSlot(slot)}
              </span>
              <ScreenLink to={`/orders/${id}`} className="py-1">
                #{number}
              </ScreenLink>
              {stop.additions.map(
                ({ id, number, isLoaded }) => isLoaded && <span key={id}>+ #{number}</span>,
              )}
              <StatusBadge color={isHeld ? "red" : COLOURS[stage]}>
                {isHeld ? "Held" : DOOR_STAGES[stage]}
              </StatusBadge>
              {idCheck && !isDone(stop) && (
                <Badge size="small" color="red">
                  ID check: 18 or over
                </Badge>
              )}
            </div>
          </div>
          {isDelivered && <UndoButton {...stop} />}
        </div>
        {!isDelivered && (
          <>
            <Warning {...props} />
            {stop.additions.map(
              ({ id, number, warning }) =>
                warning && (
                  <Alert key={id} variant="warning">
                    <strong>Addition #{number}.</strong> {warning}
                  </Alert>
                ),
            )}
            <div className="grid gap-x-8 gap-y-2 md:grid-cols-2">
              {stage !== "cancelled" && <Whereabouts {...stop} />}
              <Loads {...stop} />
            </div>
            {!Form && <Buttons {...props} open={setForm} />}
          </>
        )}
      </div>
      {Form && (
        <div ref={formBox} tabIndex={-1} className="ml-auto max-w-xl outline-none">
          <Form stop={stop} onClose={close} />
        </div>
      )}
    </li>
  )
}
