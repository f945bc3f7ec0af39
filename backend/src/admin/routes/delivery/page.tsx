import { defineRouteConfig } from "@medusajs/admin-sdk"
import { PencilSquare, TruckFast, XMark } from "@medusajs/icons"
import { Button, IconButton, Switch } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { Link } from "react-router-dom"
import { formatPence } from "#contracts/common/money"
import type { DeliveryRow } from "#contracts/delivery/option"
import { DeleteButton } from "../../components/delete-button"
import { Page } from "../../components/page"
import { type Column, PagedTable } from "../../components/paged-table"
import { OptionForm } from "../../features/delivery/option-form"
import { useSetting } from "../../features/settings/use-setting"
import { request } from "../../lib/request"
import { useAction } from "../../lib/use-action"

const LINK = "text-ui-fg-interactive hover:underline"

function costOf({ costPence, hasOtherPrices }: DeliveryRow): string {
  if (hasOtherPrices) return "Varies"
  return costPence === null ? "Only from threshold" : formatPence(costPence)
}

function CollectionNote(): ReactElement {
  const address = useSetting("details").data?.value.address
  return address === "" ? (
    <Link to="/settings/shop-details" className={LINK}>
      Add the address to collect from
    </Link>
  ) : (
    <span>Collected from the shop</span>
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
        <Button size="small" onClick={() => setEditing("new")}>
          Add Delivery Option
        </Button>
      }
    >
      {editing === "new" && <OptionForm close={close} />}
      <PagedTable
        route="GET /admin/delivery"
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

export const config = defineRouteConfig({ label: "Delivery", icon: TruckFast, rank: 3 })
export const handle = { breadcrumb: (): string => "Delivery" }
