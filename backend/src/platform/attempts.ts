import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "./sql"
import { digest } from "./tokens"

export interface Allowance {
  key: string
  most: number
  minutes: number
}

/** Counts one attempt, and says whether it is within the allowance. All processes share the count. */
export async function mayAttempt(
  container: MedusaContainer,
  { key, most, minutes }: Allowance,
): Promise<boolean> {
  const [row] = await sql<{ count: number }>(
    container,
    `insert into attempt (key, count, expires_at) values (:key, 1, now() + make_interval(mins => :minutes))
     on conflict (key) do update set
       count = case when attempt.expires_at < now() then 1 else attempt.count + 1 end,
       expires_at = case when attempt.expires_at < now() then excluded.expires_at else attempt.expires_at end
     returning count`,
    { key: digest(key), minutes },
  )
  return (row?.count ?? 0) <= most
}

export async function forgetAttempts(
  container: MedusaContainer,
  { key }: Allowance,
): Promise<void> {
  await sql(container, "delete from attempt where key = :key", { key: digest(key) })
}
