import { Button, Text } from "@medusajs/ui"
import type { ReactElement } from "react"
import type { Saving } from "../lib/use-save"

/** Shows what a colleague has saved in the fields that were typed in, and asks whose to keep. */
export function Clashes({ clashes, keep }: Omit<Saving, "submit">): ReactElement | null {
  if (clashes.length === 0) return null
  return (
    <div
      role="group"
      aria-label="Saved by someone else"
      className="bg-ui-tag-orange-bg border-ui-tag-orange-border text-ui-fg-base flex w-full flex-col gap-y-2 rounded-lg border p-3"
    >
      <Text size="small" role="alert">
        Not saved. Since you opened this, someone has saved:
      </Text>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it. */}
      <dl tabIndex={0} className="flex max-h-[22vh] flex-col gap-y-2 overflow-y-auto">
        {clashes.map(({ id, label, theirs }) => (
          <div key={id} className="txt-small [overflow-wrap:anywhere]">
            <dt className="font-medium">{label}</dt>
            <dd className="whitespace-pre-wrap">{theirs}</dd>
          </div>
        ))}
      </dl>
      <div className="flex flex-wrap items-center gap-2">
        <Button type="button" size="small" variant="secondary" onClick={() => keep("theirs")}>
          Keep theirs
        </Button>
        <Button type="button" size="small" variant="secondary" onClick={() => keep("mine")}>
          Save mine over it
        </Button>
        <Text size="small" className="text-ui-fg-subtle">
          Either saves your other changes too.
        </Text>
      </div>
    </div>
  )
}
