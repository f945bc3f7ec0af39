import { PencilSquare, XMark } from "@medusajs/icons"
import { Alert, Button, IconButton, Switch } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { Link } from "react-router-dom"
import { formatPence } from "#contracts/common/money"
import type { DeliveryOverview, DeliveryRow } from "#contracts/delivery/option"
import { DeleteButton } from "../../components/delete-button"
import { Page } from "../../components/page"
import { type Column, ListTable } from "../../components/paged-table"
import { OptionForm } from "../../features/delivery/option-form"
import { summaryOf } from "../../features/delivery/option-summary"
import { StrandedOrders } from "../../features/delivery/stranded-orders"
import { useSetting } from "../../features/settings/use-setting"
import { countOf } from "../../lib/format"
import { request } from "../../lib/request"
import { useAction } from "../../lib/use-action"
import { usePagedList } from "../../lib/use-paged-list"

const LINK = "text-ui-fg-interactive hover:underline"

function costOf({ costPence, hasOtherPrices }: DeliveryRow): string {
  if (hasOtherPrices) return "Varies"
  return costPence === null ? "Only from threshold" : formatPence(costPence)
}

function CollectionNote(): ReactElement | null {
  if (useSetting("details").data?.value.address !== "") return null
  return (
    <Link to="/settings/shop-details" className={LINK}>
      Add the address to collect from
    </Link>
  )
}

function Uncarried({ uncarried }: DeliveryOverview): ReactElement | null {
  if (uncarried.length === 0) return null
  const goods = uncarried.map(({ temperature, products }) =>
    countOf(products, `${temperature} product`),
  )
  return (
    <div className="px-6 py-4">
      <Alert variant="warning">
        <strong>Nobody can order your {new Intl.ListFormat("en-GB").format(goods)}.</strong> No
        active option carries such goods. Switch on or add a next-day courier, a van or a
        collection, or change an option&apos;s temperatures under More settings. Goods of another
        shipping profile need an option of that profile.
      </Alert>
    </div>
  )
}

function Name(option: DeliveryRow): ReactElement {
  const { name, kind, freeFromPence, time } = option
  const free =
    freeFromPence !== null && option.costPence !== 0 && `free from ${formatPence(freeFromPence)}`
  return (
    <div className="flex flex-col items-start">
      <span className="text-ui-fg-base font-medium">{name}</span>
      <span className="sm:hidden">{[costOf(option), free, time].filter(Boolean).join(", ")}</span>
      <span>{summaryOf(option)}</span>
      {option.zone === "" && (
        <span className="text-ui-fg-error">
          Offered to nobody: its zone under{" "}
          <Link to="/settings/locations" className="underline">
            Locations &amp; Shipping
          </Link>{" "}
          reaches none of the UK.
        </span>
      )}
      {kind === "collection" && <CollectionNote />}
    </div>
  )
}

function ActiveSwitch({ id, name, active }: DeliveryRow): ReactElement {
  const { mutate, isPending } = useAction({
    run: () => request("POST /admin/delivery/:id", { id, input: { active: !active } }),
    successMessage: `${name} is switched ${active ? "off" : "on"}`,
    refreshes: "GET /admin/delivery",
  })
  return (
    <Switch
      aria-label={`${name} is active`}
      checked={active}
      onCheckedChange={() => isPending || mutate()}
    />
  )
}

const COLUMNS: Column<DeliveryRow>[] = [
  { heading: "Name", cell: (option) => <Name {...option} /> },
  { heading: "Cost", cell: costOf, secondary: true },
  {
    heading: "Free Threshold",
    cell: ({ freeFromPence }) => (freeFromPence === null ? "None" : formatPence(freeFromPence)),
    secondary: true,
  },
  {
    heading: "Est. Days",
    cell: ({ time }) => <span className="whitespace-normal">{time}</span>,
    secondary: true,
  },
  { heading: "Active", cell: (option) => <ActiveSwitch {...option} /> },
]

export default function DeliveryPage(): ReactElement {
  const [editing, setEditing] = useState<string | null>(null)
  const close = (): void => setEditing(null)
  const list = usePagedList({ route: "GET /admin/delivery" })
  const overview = list.query.data
  return (
    <Page
      title="Delivery Settings"
      description={
        <>
          The checkout follows these at once. Postcode surcharges and closed days are under{" "}
          <Link to="/settings/delivery-areas" className={LINK}>
            Delivery areas
          </Link>
          .
        </>
      }
      actions={
        <>
          {overview?.hasSlots && (
            <Button size="small" variant="secondary" asChild>
              <Link to="/delivery/diary">Slot diary</Link>
            </Button>
          )}
          <Button size="small" onClick={() => setEditing("new")}>
            Add Delivery Option
          </Button>
        </>
      }
      below={<StrandedOrders />}
    >
      {overview && <Uncarried {...overview} />}
      {editing === "new" && <OptionForm close={close} />}
      <ListTable
        list={list}
        label="Delivery options"
        columns={COLUMNS}
        rowActions={(option) => (
          <div className="flex gap-1 max-sm:flex-col">
            <IconButton
              size="small"
              variant="transparent"
              aria-label={`${editing === option.id ? "Stop editing" : "Edit"} ${option.name}`}
              onClick={() => setEditing(editing === option.id ? null : option.id)}
            >
              {editing === option.id ? <XMark /> : <PencilSquare />}
            </IconButton>
            <DeleteButton
              name={option.name}
              question="Past orders keep it. To stop offering it for a while, switch it off instead."
              run={() => request("DELETE /admin/delivery/:id", { id: option.id })}
              successMessage="Delivery option deleted"
              refreshes="GET /admin/delivery"
            />
          </div>
        )}
        rowDetail={(option) =>
          editing === option.id && <OptionForm option={option} close={close} />
        }
        empty={{ title: "No delivery options", message: "Nobody can order until you add one." }}
      />
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Delivery" }
