import type { FormEvent, ReactNode } from "react"
import { HiddenFields } from "~/ui/hidden-fields"
import { LINES_PATH, pressForChange } from "./cart-store"
import { addedMessage, readLineForm } from "./line-form"

interface CartFormProps {
  name: string
  packId: string
  /** The quantity in the cart that the shopper is looking at. */
  shown: number
  pricePence: number
  limit: number
  /** Whether every add is announced, rather than only the first. */
  announces?: boolean
  className?: string
  children: ReactNode
}

/** A plain form that changes one line. With scripts the change shows at once and is sent behind. */
export function CartForm({
  name,
  packId,
  shown,
  pricePence,
  limit,
  announces,
  className,
  children,
}: CartFormProps): ReactNode {
  const onSubmit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault()
    const { submitter } = event.nativeEvent as SubmitEvent
    const fields = Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>
    const change = readLineForm({
      ...fields,
      change: submitter?.getAttribute("value") ?? undefined,
    })
    const announced = change.action === "add" && (announces || shown === 0)
    pressForChange({
      change,
      shown,
      pricePence,
      limit,
      announcement: announced ? addedMessage(name) : undefined,
    })
  }
  return (
    <form method="post" action={LINES_PATH} className={className} onSubmit={onSubmit}>
      <HiddenFields values={{ packId, product: name }} />
      {children}
    </form>
  )
}
