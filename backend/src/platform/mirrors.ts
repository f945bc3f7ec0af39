import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import { describeError } from "./describe-error"

/** A product whose `stock` has changed has nothing else new but its units sold. */
export type ChangeKind =
  | "everything"
  | "shop"
  | "product"
  | "stock"
  | "price"
  | "price_list"
  | "library"
  | "redirects"
  | "views"
  | "community"

/** For each kind of change since the last read, the ids of the records concerned. */
export type Changes = Map<ChangeKind, string[]>

export interface ChangeSource {
  drain: (apply: (changes: Changes) => Promise<void>) => Promise<void>
}

type Follower = (container: MedusaContainer, changes: Changes) => Promise<void> | void

/** Carts wait for `note`, so it only lists what `work` must read. */
interface SlowFollower {
  note: Follower
  work: () => Promise<void>
}

interface Mirror {
  kinds: ChangeKind[]
  /** Gives the function that puts what it has read in place. */
  load: (container: MedusaContainer) => Promise<() => void>
}

interface Lane {
  mirrors: Mirror[]
  followers: Follower[]
  /** How many times its mirrors have been read. */
  loads: number
}

const POLL_MS = 500

/** What a cart is priced from. */
const TERMS: ChangeKind[] = ["shop", "price", "price_list"]

const terms: Lane = { mirrors: [], followers: [], loads: 0 }
/** Pages, recipes, redirects and the like, which no cart waits for. */
const content: Lane = { mirrors: [], followers: [], loads: 0 }
const slowWork: SlowFollower["work"][] = []
let readTerms: () => Promise<void>
let readContent: () => Promise<void>
let isFollowing = true

/** Keeps a value in this process's memory, and reads it again after each change of these kinds. */
export function mirror<Value>(
  kinds: ChangeKind[],
  read: (container: MedusaContainer) => Promise<Value>,
): () => Value {
  let held: Value
  const lane = kinds.some((kind) => TERMS.includes(kind)) ? terms : content
  lane.mirrors.push({
    kinds: [...kinds, "everything"],
    load: async (container) => {
      const value = await read(container)
      return () => (held = value)
    },
  })
  return () => held
}

/** For content that is not read again whole. It runs once the mirrors are up to date. */
export function follow(follower: Follower): void {
  content.followers.push(follower)
}

/** For what carts need a little of, and may take long to read. */
export function followSlowly({ note, work }: SlowFollower): void {
  terms.followers.push(note)
  slowWork.push(work)
}

/** One run at a time, so that an older read never overwrites a newer one. Callers share the next. */
function inTurns(job: () => Promise<void>): () => Promise<void> {
  let last: Promise<void> = Promise.resolve()
  let next: Promise<void> | null = null
  return () => {
    next ??= last.then(() => {
      next = null
      return job()
    })
    last = next.catch(() => undefined)
    return next
  }
}

/** Resolves once the shop's settings, rates and offers hold everything committed before the call. */
export function catchUpOnTerms(): Promise<void> {
  return readTerms()
}

/** Resolves once all of memory does, which may mean waiting for an import's products. */
export async function catchUp(): Promise<void> {
  await readTerms()
  await Promise.all([readContent(), ...slowWork.map((work) => work())])
}

/** False while the database cannot be read, when memory may be out of date. */
export function isUpToDate(): boolean {
  return isFollowing
}

async function refresh(container: MedusaContainer, lane: Lane, changes: Changes): Promise<void> {
  const due = lane.mirrors.filter(({ kinds }) => kinds.some((kind) => changes.has(kind)))
  // All at one instant, so that no request sees half of a change.
  for (const put of await Promise.all(due.map(({ load }) => load(container)))) put()
  if (due.length > 0) lane.loads += 1
  for (const follower of lane.followers) await follower(container, changes)
}

/** Makes good any write that escaped the log. It takes no turn, and gives way to a read that overtakes it. */
export async function rereadMirrors(container: MedusaContainer): Promise<void> {
  for (const lane of [terms, content]) {
    const { loads } = lane
    const puts = await Promise.all(lane.mirrors.map(({ load }) => load(container)))
    if (lane.loads === loads) for (const put of puts) put()
  }
}

function merged(all: Changes[]): Changes {
  const changes: Changes = new Map()
  for (const [kind, ids] of all.flatMap((each) => [...each]))
    changes.set(kind, (changes.get(kind) ?? []).concat(ids))
  return changes
}

/** Fills every mirror, and keeps them in step. Gives the function that stops this. */
export async function startMirrors(
  container: MedusaContainer,
  source: ChangeSource,
): Promise<() => Promise<void>> {
  const forContent: Changes[] = []
  readTerms = inTurns(() =>
    source.drain(async (changes) => {
      await refresh(container, terms, changes)
      forContent.push(changes)
    }),
  )
  readContent = inTurns(async () => {
    const { length } = forContent
    if (length > 0) await refresh(container, content, merged(forContent))
    forContent.splice(0, length)
  })
  await catchUp()

  const logger = container.resolve(ContainerRegistrationKeys.LOGGER)
  let polled: Promise<unknown> = Promise.resolve()
  const timer = setInterval(() => {
    polled = catchUp().then(
      () => (isFollowing = true),
      (error: unknown) => {
        if (isFollowing) logger.error(`Could not follow the catalogue: ${describeError(error)}`)
        isFollowing = false
      },
    )
  }, POLL_MS)
  return async () => {
    clearInterval(timer)
    await polled
  }
}
