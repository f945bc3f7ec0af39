import type { ReactNode } from "react"
import { useFetcher, useLocation } from "react-router"
import { withQuery } from "~/lib/paths"
import { Alert } from "~/ui/alert"
import { Link } from "~/ui/link"

export function AllergenReminder(): ReactNode {
  const { Form } = useFetcher()
  const { pathname, search } = useLocation()
  return (
    <section aria-label="Your allergens" className="page pt-4 print:hidden">
      <Alert kind="warning" title="No allergens are set on this device">
        They are kept on each device, never in your account, so you will get no warnings here.
        <Form method="post" action="/allergens" className="mt-2 flex flex-wrap gap-2">
          <Link
            to={withQuery("/allergens", new URLSearchParams({ next: pathname + search }))}
            className="button button-green px-4"
          >
            Set my allergens
          </Link>
          <button name="intent" value="none" className="button button-outline px-4">
            I have none
          </button>
        </Form>
      </Alert>
    </section>
  )
}
