import type { ReactElement, ReactNode } from "react"
import { besideName } from "#contracts/catalogue/naming"
import { isCold, TEMPERATURE_NAMES } from "#contracts/catalogue/temperature"
import { roughly } from "#contracts/catalogue/weighed"
import { formatDate } from "#contracts/common/dates"
import { pictureUrl } from "#contracts/common/pictures"
import { formatSlot } from "#contracts/delivery/slot"
import type { ManagedLine, ManagedOrder } from "#contracts/orders/managed-order"

const PICTURE_PX = 56

export function Alert({ title, children }: { title: string; children?: ReactNode }): ReactElement {
  return (
    <p className="alert">
      <strong>{title}</strong> {children}
    </p>
  )
}

export function KeepCold({ children }: { children: string }): ReactElement {
  return (
    <p className="alert keep-cold">
      <strong>Keep cold.</strong> {children}
    </p>
  )
}

/** Why the order should not leave at all. */
export function Stops({ seeded, hold }: ManagedOrder): ReactElement {
  return (
    <>
      {seeded && (
        <p className="demo">
          <strong>Demo order.</strong> There is nothing to send.
        </p>
      )}
      {hold && <Alert title="Do not send this order.">{hold}</Alert>}
    </>
  )
}

export function Particulars({
  number,
  placedAt,
  deliveryName,
  items,
}: ManagedOrder & { items: number }): ReactElement {
  const particulars = {
    "Order number": number,
    Ordered: formatDate(placedAt, "prose"),
    Delivery: deliveryName,
    Items: items,
  }
  return (
    <dl>
      {Object.entries(particulars).map(([term, value]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

export function Party({
  role,
  name,
  company,
  address,
}: Record<"role" | "name" | "address", string> & { company?: string }): ReactElement {
  return (
    <section>
      <h2>{role}</h2>
      <p>
        <strong>{name}</strong>
      </p>
      {company && <p>{company}</p>}
      <p>{address}</p>
    </section>
  )
}

/** `children` go beside the recipient. */
export function Parties({
  order,
  children,
}: {
  order: ManagedOrder
  children?: ReactNode
}): ReactElement {
  return (
    <div className="parties">
      <Party
        role={order.kind === "collection" ? "To be collected by" : "Deliver to"}
        {...order.recipient}
      />
      {children}
      {order.slot && (
        <section>
          <h2>Slot</h2>
          <p>
            <strong>{formatSlot(order.slot)}</strong>
          </p>
        </section>
      )}
      {order.note && (
        <section>
          <h2>Delivery note</h2>
          <p>{order.note}</p>
        </section>
      )}
    </div>
  )
}

export function GoodsTable({
  headings,
  children,
}: {
  headings: string[]
  children: ReactNode
}): ReactElement {
  return (
    <table aria-label="Goods">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {children}
    </table>
  )
}

/** `children` go under its names. */
export function ItemCell({
  line,
  code,
  children,
}: {
  line: ManagedLine
  code?: string | null
  children?: ReactNode
}): ReactElement {
  const { picture, name, nativeName, ageRestricted } = line
  const { brand, size } = besideName(line)
  return (
    <th scope="row">
      <div className="item">
        <img src={pictureUrl(picture, 160)} alt="" width={PICTURE_PX} height={PICTURE_PX} />
        <div>
          <strong>{name}</strong>
          {ageRestricted && <strong className="age">18+</strong>}
          {isCold(line) && <strong className="cold">{TEMPERATURE_NAMES[line.temperature]}</strong>}
          {nativeName && <p lang={line.nativeLanguage ?? undefined}>{nativeName}</p>}
          <small>{[brand, roughly(size, line.weighed), code].filter(Boolean).join(" · ")}</small>
          {children}
        </div>
      </div>
    </th>
  )
}
