import { ArrowDownMini, ArrowUpMini, XMarkMini } from "@medusajs/icons"
import { Button, IconButton, Text } from "@medusajs/ui"
import { type ComponentType, type ReactElement, type ReactNode, useState } from "react"
import type { LinkedItem, LinkKind } from "#contracts/product-links/link"
import { Panel } from "../../components/page"
import { QueryState } from "../../components/query-state"
import { LinkPicker } from "./link-picker"
import { useProductLinks } from "./use-product-links"

interface LinksPanelProps {
  productId: string
  kind: LinkKind
  title: string
  description: string
  /** Makes a new one, which is then linked. */
  Dialog: ComponentType<{ onSaved: (saved: LinkedItem) => void; onClose: () => void }>
  /** Above the list. */
  children?: ReactNode
}

export function LinksPanel({
  productId,
  kind,
  Dialog,
  children,
  ...heading
}: LinksPanelProps): ReactElement {
  const { query, send } = useProductLinks(productId)
  const [open, setOpen] = useState<"picker" | "dialog">()
  const close = (): void => setOpen(undefined)
  const linked = query.data?.[kind] ?? []
  return (
    <Panel
      {...heading}
      actions={
        <>
          <Button size="small" variant="secondary" onClick={() => setOpen("picker")}>
            Link {kind}s
          </Button>
          <Button size="small" variant="secondary" onClick={() => setOpen("dialog")}>
            Create {kind}
          </Button>
        </>
      }
    >
      {children}
      <QueryState query={query}>
        {() =>
          linked.length === 0 ? (
            <Text size="small" className="text-ui-fg-subtle px-6 py-4">
              No {kind}s are linked to this product.
            </Text>
          ) : (
            <ol aria-label={`Linked ${kind}s`} className="divide-y">
              {linked.map(({ id, title }, place) => (
                <li key={id} className="flex items-center gap-x-1 px-6 py-2">
                  <Text size="small" className="flex-1 [overflow-wrap:anywhere]">
                    {title}
                  </Text>
                  {(
                    [
                      ["up", `Move ${title} up`, ArrowUpMini, place === 0],
                      ["down", `Move ${title} down`, ArrowDownMini, place === linked.length - 1],
                      ["unlink", `Unlink ${title}`, XMarkMini, false],
                    ] as const
                  ).map(([change, label, Icon, disabled]) => (
                    <IconButton
                      key={change}
                      size="small"
                      variant="transparent"
                      aria-label={label}
                      disabled={disabled}
                      onClick={() => send({ kind, id, change })}
                    >
                      <Icon />
                    </IconButton>
                  ))}
                </li>
              ))}
            </ol>
          )
        }
      </QueryState>
      {open === "picker" && <LinkPicker kind={kind} linked={linked} send={send} onClose={close} />}
      {open === "dialog" && (
        <Dialog onSaved={({ id }) => send({ kind, id, change: "link" })} onClose={close} />
      )}
    </Panel>
  )
}
