import { isRouteErrorResponse } from "react-router"
import { dismissToast, showToast, toastStore } from "./toasts"

export const UNREACHABLE =
  "We could not reach the shop. Please check your connection and try again."
const TOO_MANY = "Too many requests. Please wait a minute and try again."

/** How long whatever failed in the background waits before its next try. */
export const TRY_AGAIN_MS = 3000

/** What to tell the shopper, if the same request may work later. A refusal or a redirect gives nothing. */
export function whyFailed(thrown: unknown): string | undefined {
  // No reply came, or one that was not the shop's. A redirect is thrown too, but as a Response.
  if (!isRouteErrorResponse(thrown)) return thrown instanceof Error ? UNREACHABLE : undefined
  if (thrown.status === 429) return TOO_MANY
  return thrown.status >= 500 ? UNREACHABLE : undefined
}

export function sayFailed(message = UNREACHABLE): void {
  showToast("error", message)
}

/** For the next try, so that the message is not left up beside its success. */
export function unsayFailed(): void {
  for (const toast of toastStore.get())
    if (toast.message === UNREACHABLE || toast.message === TOO_MANY) dismissToast(toast)
}
