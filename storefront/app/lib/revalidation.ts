import type { ShouldRevalidateFunction } from "react-router"

/**
 * A refusal often means that the shop has changed, so the page is loaded again. After an outage
 * it is not, because the error page would take the place of what was typed.
 */
export const reloadAfterRefusal: ShouldRevalidateFunction = ({
  actionStatus,
  defaultShouldRevalidate,
}) => (actionStatus ? actionStatus < 500 : defaultShouldRevalidate)
