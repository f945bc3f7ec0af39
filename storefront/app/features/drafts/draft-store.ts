export interface Draft {
  value: string
  /** The saved values that it was meant to replace. With none, it replaces any. */
  over?: string[]
  typedAt: number
}

type Drafts = Partial<Record<string, Draft>>

const STORAGE_KEY = "drafts"
const GUEST = ""
// A phone keeps a tab open for weeks.
const LIFE_MS = 24 * 60 * 60 * 1000

let owner = GUEST

/** This tab's drafts, by owner. A browser that refuses storage has none, and its forms still work. */
function readAll(): Partial<Record<string, Drafts>> {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}", (_, part: Partial<Draft>) =>
      part.typedAt && part.typedAt < Date.now() - LIFE_MS ? undefined : part,
    ) as Record<string, Drafts>
  } catch {
    return {}
  }
}

function writeAll(all: Partial<Record<string, Drafts>>): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(all))
  } catch {
    // It is refused or full.
  }
}

export function readDraft(key: string): Draft | undefined {
  return readAll()[owner]?.[key]
}

/** With no draft, forgets it. */
export function setDraft(key: string, draft?: Draft): void {
  const all = readAll()
  writeAll({ ...all, [owner]: { ...all[owner], [key]: draft } })
}

/**
 * A guest's drafts pass to whoever signs in, and outrank what that account has saved. An account's
 * pass to nobody: after a login that ended they wait unseen, until it or another signs in.
 */
export function handDraftsTo(email: string | undefined, loginEnded: boolean): void {
  const all = readAll()
  owner = email ?? GUEST
  if (email) for (const draft of Object.values(all[GUEST] ?? {})) delete draft?.over
  writeAll(loginEnded ? all : { [owner]: { ...all[owner], ...all[GUEST] } })
}

/** Whether something else has been saved since the draft was typed, as from another device. */
export function isStale({ value, over }: Draft, saved: string): boolean {
  return over !== undefined && ![value, ...over].some((known) => known.trim() === saved.trim())
}
