import type { ExecArgs } from "@medusajs/framework/types"
import { nameOldEntries } from "#features/audit"

/** An upgraded shop's audit log knows its records only by id. */
export default async function nameAuditEntries({ container }: ExecArgs): Promise<void> {
  await nameOldEntries(container)
}
