import { data, type DataStrategyResult, type MiddlewareFunction } from "react-router"
import { stayOnPage } from "~/lib/failed-loads"
import { sayFailed, unsayFailed, whyFailed } from "~/lib/failed-request"
import { pathOf } from "./draft-fields"
import { forgetForm, noteSending } from "./drafts"

type Results = Record<string, DataStrategyResult>
/** React Router wraps what an action gives or throws, unless that has a status of its own. */
type Outcome = Response | { data: unknown; init?: ResponseInit | null }

/** Forgets the draft of a form that is accepted. One that cannot be sent stays on its page. */
export const followSending: MiddlewareFunction<Results> = async ({ request }, next) => {
  if (request.method === "GET") return
  unsayFailed()
  const accept = noteSending()
  const results = await next()
  if (request.signal.aborted) return
  for (const [id, { type, result }] of Object.entries(results)) {
    const outcome = result as Outcome
    if (outcome instanceof Response) {
      if (!outcome.headers.get("location")?.startsWith("/login")) accept(true)
    } else if (type === "data") {
      if ((outcome.init?.status ?? 200) < 400) accept(false)
    } else {
      const reason = whyFailed(outcome) ?? whyFailed(outcome.data)
      if (!reason) continue
      sayFailed(reason)
      stayOnPage()
      results[id] = { type: "data", result: data(undefined, 503) }
    }
  }
}

let checking = false
let checked = false

async function sendIfReachable(
  form: HTMLFormElement,
  submitter: HTMLElement | null,
): Promise<void> {
  // A copy, because a button in a dialog is gone by the time that the answer comes.
  const button = (submitter?.cloneNode() ?? document.createElement("button")) as HTMLElement
  checking = true
  const reached = await fetch("/healthz").catch(() => null)
  checking = false
  if (!reached) return sayFailed()
  checked = true
  form.append(button)
  button.click()
  button.remove()
  checked = false
}

/**
 * Two kinds of form would end on the browser's own error page: one that the browser sends, and one
 * for another route, whose code React Router must fetch. Those first ask if the shop is there.
 */
export function checkBeforeSending(signal: AbortSignal): void {
  const check = (event: SubmitEvent): void => {
    const form = event.target as HTMLFormElement
    if (event.defaultPrevented || !form.matches("[method=post]")) return
    // The router's forms must be caught before it sees them, and others after their own handlers.
    const byBrowser = event.eventPhase === Event.BUBBLING_PHASE
    if (!byBrowser && !(form.matches("[data-discover]") && pathOf(form) !== location.pathname))
      return
    if (checked) {
      if (byBrowser) forgetForm(form)
      return
    }
    event.preventDefault()
    event.stopPropagation()
    if (!checking) void sendIfReachable(form, event.submitter)
  }
  for (const capture of [true, false]) addEventListener("submit", check, { capture, signal })
}
