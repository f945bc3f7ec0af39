import { Badge, clx } from "@medusajs/ui"
import type { ReactElement } from "react"
import { type QueuePulse, type View, VIEWS } from "#contracts/queue/queue"
import { formatCount } from "../../lib/format"
import { VIEW_WORDS } from "./views"

interface ViewTabsProps {
  /** Null during a search, which looks through them all. */
  view: View | null
  pulse: QueuePulse | undefined
  onChoose: (view: View) => void
}

export function ViewTabs({ view, pulse, onChoose }: ViewTabsProps): ReactElement {
  return (
    <nav
      aria-label="Lists of orders"
      className="flex flex-wrap gap-y-1 px-3 py-3 sm:gap-x-1 sm:px-6"
    >
      {VIEWS.map((name) => {
        const count = pulse?.counts[name]
        const isUrgent = name === "attention" && Boolean(count)
        return (
          <button
            key={name}
            type="button"
            aria-current={name === view}
            onClick={() => onChoose(name)}
            className={clx(
              "txt-compact-small-plus transition-fg focus-visible:shadow-borders-focus flex h-8 items-center gap-x-1.5 rounded-full px-3 outline-none",
              name === view
                ? "bg-ui-bg-base text-ui-fg-base shadow-elevation-card-rest"
                : "text-ui-fg-subtle hover:text-ui-fg-base",
            )}
          >
            {VIEW_WORDS[name].label}{" "}
            <Badge size="2xsmall" rounded="full" color={isUrgent ? "red" : "grey"}>
              {count === undefined ? "…" : formatCount(count)}
            </Badge>
            {name === "today" && Boolean(pulse?.overdue) && (
              <span className="text-ui-fg-error">{` ${pulse?.overdue} overdue`}</span>
            )}
          </button>
        )
      })}
    </nav>
  )
}
