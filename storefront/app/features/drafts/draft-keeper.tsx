import { useEffect, useInsertionEffect } from "react"
import { useFetchers, useNavigation } from "react-router"
import { useRootData } from "~/lib/root-data"
import { handDraftsTo } from "./draft-store"
import { keepUnfinished, restoreDrafts, watchForms } from "./drafts"
import { checkBeforeSending } from "./sending"

/** Looks after every form on the page. It goes last, so that their own effects have run. */
export function DraftKeeper(): null {
  const { account, loginEnded, toasts } = useRootData()
  const idle = [useNavigation(), ...useFetchers()].every(({ state }) => state === "idle")
  const email = account?.email
  // Any later, and a new page's forms could be filled from the last person's drafts.
  useInsertionEffect(() => handDraftsTo(email, loginEnded), [email, loginEnded])
  useEffect(() => {
    const watching = new AbortController()
    watchForms(watching.signal)
    checkBeforeSending(watching.signal)
    return () => watching.abort()
  }, [])
  useEffect(() => {
    if (idle) keepUnfinished(toasts.some(({ kind }) => kind === "error"))
    // Inside an effect, React would put off the changes that each restored field makes.
    queueMicrotask(restoreDrafts)
  })
  return null
}
