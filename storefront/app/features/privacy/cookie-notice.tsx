import type { ReactNode } from "react"
import { useFetcher } from "react-router"
import { reused } from "~/lib/reused"
import { useLeadsSomewhere, useRootData } from "~/lib/root-data"
import { Link } from "~/ui/link"

const FETCHER = { key: "cookie-choice" }

export function ChoiceButtons(): ReactNode {
  const { Form } = useFetcher(FETCHER)
  return (
    <Form
      method="post"
      action="/cookie-choice"
      className="mt-3 grid max-w-sm grid-cols-2 gap-2 text-xs"
    >
      <button name="choice" value="accepted" className="button button-main px-2">
        ALLOW COOKIES
      </button>
      <button name="choice" value="refused" className="button button-main px-2">
        REFUSE COOKIES
      </button>
    </Form>
  )
}

const Notice = reused(function Notice({ hasPolicy }: { hasPolicy: boolean }): ReactNode {
  return (
    <section
      aria-label="Cookies"
      // On a phone it would cover the end of an open menu.
      className="panel pointer-events-auto p-4 text-sm shadow-lift max-lg:[body:has(header_[open])_&]:hidden"
    >
      <p>
        One cookie keeps your cart. Allow others and our pages can load videos from YouTube.{" "}
        {hasPolicy && (
          <Link to="/privacy" className="link">
            Privacy Policy
          </Link>
        )}
      </p>
      <ChoiceButtons />
    </section>
  )
})

export function CookieNotice(): ReactNode {
  const hasPolicy = useLeadsSomewhere("/privacy")
  const choosing = useFetcher(FETCHER).state !== "idle"
  const { consent, hasVideos } = useRootData()
  return consent || choosing || !hasVideos ? null : <Notice hasPolicy={hasPolicy} />
}
