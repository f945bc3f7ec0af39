import { Drawer } from "@medusajs/ui"
import { useQueryClient } from "@tanstack/react-query"
import { type ReactElement, useEffect, useRef } from "react"
import type { LiveSession } from "#contracts/live/session"
import { ModeratedTable } from "../community/moderated-table"

const ROUTE = "GET /admin/live-sessions/:id/chat"
const REFRESH_MS = 2000

export function ChatDrawer({
  session,
  onClose,
}: {
  session: LiveSession
  onClose: () => void
}): ReactElement {
  const queryClient = useQueryClient()
  const body = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const timer = setInterval(() => {
      // Rows must not move under a pointer that is about to press Hide.
      if (!body.current?.querySelector("tbody button:hover"))
        void queryClient.invalidateQueries({ queryKey: [ROUTE] }, { cancelRefetch: false })
    }, REFRESH_MS)
    return () => clearInterval(timer)
  }, [queryClient])
  return (
    <Drawer open onOpenChange={onClose}>
      <Drawer.Content aria-describedby={undefined}>
        <Drawer.Header>
          <Drawer.Title>Live chat</Drawer.Title>
        </Drawer.Header>
        <Drawer.Body ref={body} className="overflow-y-auto p-0">
          <ModeratedTable
            route={ROUTE}
            params={{ id: session.id }}
            label="Messages"
            empty={{ title: "No messages" }}
          />
        </Drawer.Body>
      </Drawer.Content>
    </Drawer>
  )
}
