import { useEffect } from "react"
import {
  type DataStrategyResult,
  type MiddlewareFunction,
  useLocation,
  useMatches,
  useNavigate,
} from "react-router"
import { sayFailed, TRY_AGAIN_MS, unsayFailed, whyFailed } from "./failed-request"
import { createStore } from "./store"
import { useRefresh } from "./use-refresh"

interface ShownPage {
  pathname: string
  /** False for an error page. */
  hasData: boolean
  stay: () => void
}

let shown: ShownPage | undefined
/** Whether the shop has taken a form and said where to go next, so that there is no going back. */
let sentOnByForm = false
const outOfDate = createStore(false)

/** Calls off the change of address that is under way. It loads nothing, and does not scroll. */
export function stayOnPage(): void {
  shown?.stay()
}

/**
 * When a load fails, the page stays, with whatever is typed in it. React Router would put the error
 * page in its place. A link or a filter is called off, and the page's own data is asked for until it comes.
 */
export const keepPageThroughOutage: MiddlewareFunction<Record<string, DataStrategyResult>> = async (
  { request },
  next,
) => {
  const results = await next()
  if (request.signal.aborted) return results
  const [outcomes, followsForm, isLoad] = [
    Object.values(results),
    sentOnByForm,
    request.method === "GET",
  ]
  sentOnByForm = (followsForm || !isLoad) && outcomes.some((one) => one.result instanceof Response)
  if (!isLoad || outcomes.length === 0) return results

  const { pathname, search } = new URL(request.url)
  const [reason] = outcomes.flatMap(({ result }) => whyFailed(result) ?? [])
  // After Back, the address has changed already.
  const canStay = !followsForm && pathname + search !== location.pathname + location.search
  if (reason && shown && canStay) {
    sayFailed(reason)
    stayOnPage()
  } else if (reason && shown?.hasData && shown.pathname === pathname) {
    outOfDate.set(true)
  } else {
    if (canStay) unsayFailed()
    outOfDate.set(false)
    return results
  }
  // A route with no result keeps its data. All do, so that the header and the page agree.
  return {}
}

/** Tells `keepPageThroughOutage` what is on show. True while that could not be brought up to date. */
export function useOutOfDate(): boolean {
  const { pathname, search } = useLocation()
  const navigate = useNavigate()
  const hasData = useMatches().every(({ loaderData }) => loaderData !== undefined)
  useEffect(() => {
    const inPlace = { replace: true, preventScrollReset: true, defaultShouldRevalidate: false }
    shown = { pathname, hasData, stay: () => void navigate(pathname + search, inPlace) }
    return () => (shown = undefined)
  }, [pathname, search, hasData, navigate])
  const isOutOfDate = outOfDate.useValue()
  useRefresh(isOutOfDate ? TRY_AGAIN_MS : null)
  return isOutOfDate
}
