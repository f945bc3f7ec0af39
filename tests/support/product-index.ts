import { admin } from "./admin"

/** Most pages read the index, which only polls for changes. This route waits for it. */
export async function indexCaughtUp() {
  await admin.get("vat-registration")
}
