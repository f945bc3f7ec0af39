import { type View, VIEWS } from "#contracts/queue/queue"

/** `empty` is said under "No orders found". */
export const VIEW_WORDS: Record<View, { label: string; empty?: string }> = {
  today: { label: "Due today", empty: "Nothing is waiting to be picked today." },
  later: { label: "Later", empty: "Nothing is waiting for another day." },
  picking: { label: "Picking", empty: "Nobody is picking." },
  packed: { label: "Packed", empty: "Nothing is packed and waiting to leave." },
  attention: { label: "Needs attention", empty: "Every order is going well." },
  all: { label: "All" },
}

/** An address can be edited by hand. */
export function viewNamed(name: string | null): View {
  return VIEWS.find((view) => view === name) ?? "today"
}
