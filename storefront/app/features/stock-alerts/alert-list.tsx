import type { ReactNode } from "react"
import { Form } from "react-router"
import { formatDate } from "#contracts/common/dates"
import type { StockAlert } from "#contracts/stock-alerts/stock-alert"
import { Link } from "~/ui/link"

export function AlertList({ waiting }: { waiting: StockAlert[] }): ReactNode {
  if (waiting.length === 0) return null
  return (
    <section className="panel">
      <h2 className="text-xl">Back-in-stock e-mails</h2>
      <p className="mt-1 text-sm text-muted">We will e-mail you once when each of these is back.</p>
      <ul className="mt-2 divide-y text-sm">
        {waiting.map(({ packId, name, path, expiresAt }) => (
          <li key={packId} className="flex items-center justify-between gap-4 py-2">
            <div className="min-w-0">
              {path ? (
                <Link to={path} className="font-semibold hover:underline">
                  {name}
                </Link>
              ) : (
                <span className="font-semibold">{name}</span>
              )}
              <p className="text-muted">
                {!path && "Not on sale at present. "}Waiting until {formatDate(expiresAt, "prose")}
              </p>
            </div>
            <Form method="post" action="/account" preventScrollReset>
              <input type="hidden" name="id" value={packId} />
              <button
                name="intent"
                value="cancelAlert"
                aria-label={`Cancel the e-mail about ${name}`}
                className="link py-2"
              >
                Cancel
              </button>
            </Form>
          </li>
        ))}
      </ul>
    </section>
  )
}
