import { Button, Drawer } from "@medusajs/ui"
import type { ReactElement } from "react"
import type { LinkChange, LinkedItem, LinkKind } from "#contracts/product-links/link"
import { PagedTable } from "../../components/paged-table"

interface LinkPickerProps {
  kind: LinkKind
  linked: LinkedItem[]
  send: (change: LinkChange) => void
  onClose: () => void
}

export function LinkPicker({ kind, linked, send, onClose }: LinkPickerProps): ReactElement {
  const none = { title: `No ${kind}s found` }
  return (
    <Drawer open onOpenChange={onClose}>
      <Drawer.Content aria-describedby={undefined}>
        <Drawer.Header>
          <Drawer.Title>Link {kind}s</Drawer.Title>
        </Drawer.Header>
        <Drawer.Body className="divide-y overflow-y-auto p-0">
          <PagedTable
            route={`GET /admin/${kind}s`}
            label={`All ${kind}s`}
            searchLabel={`Search ${kind}s`}
            columns={[{ heading: "Title", cell: ({ title }) => title }]}
            empty={none}
            noResults={none}
            rowActions={({ id, title }) => {
              const isLinked = linked.some((item) => item.id === id)
              const label = isLinked ? "Unlink" : "Link"
              return (
                <Button
                  size="small"
                  variant={isLinked ? "transparent" : "secondary"}
                  aria-label={`${label} ${title}`}
                  onClick={() => send({ kind, id, change: isLinked ? "unlink" : "link" })}
                >
                  {label}
                </Button>
              )
            }}
          />
        </Drawer.Body>
        <Drawer.Footer>
          <Button size="small" onClick={onClose}>
            Done
          </Button>
        </Drawer.Footer>
      </Drawer.Content>
    </Drawer>
  )
}
