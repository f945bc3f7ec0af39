import type { ComponentProps, ReactNode } from "react"
import { Link as RouterLink } from "react-router"

// Nothing in it needs resolving or encoding, so the browser's copy gets the same `href`.
const PLAIN_PATH = /^\/(?!\/)[\w\-/?=&#%]*$/

/** React Router's link. Its dozen hooks do nothing on the server, where a page has ninety links. */
export function Link(props: Omit<ComponentProps<typeof RouterLink>, "ref">): ReactNode {
  const { to, replace, preventScrollReset, reloadDocument, state, children, ...anchor } = props
  if (import.meta.env.SSR && typeof to === "string" && PLAIN_PATH.test(to)) {
    return (
      <a {...anchor} href={to}>
        {children}
      </a>
    )
  }
  return <RouterLink {...props} discover="none" />
}
