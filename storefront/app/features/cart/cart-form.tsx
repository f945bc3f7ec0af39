import type { FormEvent, ReactNode } from "react"
import { HiddenFields } from "~/ui/hidden-fields"
import { LINES_PATH, pressForChange } from "./cart-store"
import { readLineForm } from "./line-form"
import { guardSecondTap } from "./second-tap"

interface CartFormProps {
  name: string
  packId: string
  /** The quantity in the cart that the shopper is looking at. */
  shown: number
  limit: number
  /** Whether every add is announced, rather than only the first. */
  announces?: boolean
  /** An id that is unique on the page. Without scripts the shopper comes back to it. */
  anchor?: string
  className?: string
  children: ReactNode
}

/** A plain form that changes one line. With scripts the change shows at once and is sent behind. */
export function CartForm({
  name,
  packId,
  shown,
  limit,
  announces,
  anchor,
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
    pressForChange({ change, shown, limit, name, announces })
  }
  return (
    // eslint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- it only watches its buttons
    <form
      id={anchor}
      method="post"
      // The browser carries a fragment on through the redirect back.
      action={anchor ? `${LINES_PATH}#${anchor}` : LINES_PATH}
      className={className}
      onClick={guardSecondTap}
      onSubmit={onSubmit}
    >
      <HiddenFields values={{ packId, product: name }} />
      {children}
    </form>
  )
}
