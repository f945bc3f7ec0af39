import { Button, Input } from "@medusajs/ui"
import { useQueryClient } from "@tanstack/react-query"
import { type ReactElement, useState } from "react"
import { useAction } from "../../lib/use-action"

interface BatchActionProps {
  label: string
  /** What the box is for, in full, since it has no visible label. */
  name: string
  prefix: string
  suggested: string
  send: (typed: string) => Promise<unknown>
  successMessage: string
}

/** A figure that is filled in already, so that one press is enough. */
export function BatchAction({
  label,
  name,
  prefix,
  suggested,
  send,
  successMessage,
}: BatchActionProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null)
  const queryClient = useQueryClient()
  const { mutate, isPending } = useAction({
    run: () => send(typed ?? suggested).finally(() => queryClient.invalidateQueries()),
    successMessage,
    onDone: () => setTyped(null),
  })
  return (
    <form
      className="flex items-center gap-x-2"
      onSubmit={(event) => {
        event.preventDefault()
        mutate()
      }}
    >
      <span aria-hidden className="text-ui-fg-subtle min-w-2">
        {prefix}
      </span>
      <div className="w-16">
        <Input
          size="small"
          inputMode="decimal"
          autoComplete="off"
          aria-label={name}
          value={typed ?? suggested}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      <Button
        size="small"
        variant="secondary"
        className="w-28 whitespace-nowrap"
        isLoading={isPending}
      >
        {label}
      </Button>
    </form>
  )
}
