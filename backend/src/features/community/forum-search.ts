import type { MedusaContainer } from "@medusajs/framework/types"
import { TextIndex } from "#features/search"
import { currentShop } from "#features/settings"
import { environment } from "#platform/environment"
import { sql } from "#platform/sql"
import { wordsOf } from "./rules/post-text"

// Read in batches, so that other requests are answered while a large forum is first indexed.
const BATCH = 200

interface Indexed {
  id: string
  threadId: string
  version: string
}

const index = new TextIndex()
const indexed = new Map<string, Indexed>()
let fingerprint: string | undefined
let synonyms: string[][] | undefined
let queue: Promise<unknown> = Promise.resolve()

async function indexPosts(container: MedusaContainer, ids: string[]): Promise<void> {
  const posts = await sql<Indexed & { text: string; title: string; tags: string[] }>(
    container,
    `select p.id, t.id as "threadId", p.updated_at::text as version, p.text, t.tags,
       case when p.opening or not exists (select from forum_post where thread_id = t.id and opening) then t.title else '' end as title
     from forum_shown_post p join forum_thread t on t.id = p.thread_id where p.id = any(:ids)`,
    { ids },
  )
  for (const { id, threadId, version, text, title, tags } of posts) {
    index.put({
      id,
      name: title,
      keywords: title ? tags : [],
      description: wordsOf(text, environment().PUBLIC_URL),
    })
    indexed.set(id, { id, threadId, version })
  }
}

/** Compares the index with the database, so it also follows what other processes write. */
async function catchUp(container: MedusaContainer): Promise<void> {
  const [now] = await sql<{ sum: string }>(
    container,
    "select coalesce(sum(hashtextextended(id || updated_at::text, 0)), 0)::text as sum from forum_shown_post",
  )
  if (now?.sum === fingerprint) return
  const shown = await sql<Omit<Indexed, "threadId">>(
    container,
    "select id, updated_at::text as version from forum_shown_post",
  )
  const current = new Set(shown.map(({ id }) => id))
  for (const id of indexed.keys()) {
    if (current.has(id)) continue
    index.remove(id)
    indexed.delete(id)
  }
  const stale = shown
    .filter(({ id, version }) => indexed.get(id)?.version !== version)
    .map(({ id }) => id)
  for (let start = 0; start < stale.length; start += BATCH)
    await indexPosts(container, stale.slice(start, start + BATCH))
  fingerprint = now?.sum
}

/** The threads with a matching title, tag or post, best first. */
export async function searchForum(
  container: MedusaContainer,
  words: string,
): Promise<{ ids: string[]; correctedQuery: string | null }> {
  const caughtUp = queue.then(() => catchUp(container))
  queue = caughtUp.catch(() => undefined)
  await caughtUp
  const { settings } = currentShop()
  if (settings.synonyms !== synonyms) index.setSynonyms((synonyms = settings.synonyms))
  const { ids, correctedQuery } = index.search(words)
  return { ids: [...new Set(ids.flatMap((id) => indexed.get(id)?.threadId ?? []))], correctedQuery }
}
