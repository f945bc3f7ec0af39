import type { PersonalDataPart } from "#features/accounts"
import { ownOrderBindings } from "#features/orders"
import { sql } from "#platform/sql"
import { dropRequests, unsubscribe } from "./unsubscribe"

export const personalSubscription: PersonalDataPart = {
  name: "newsletter",
  read: (container, shopper) =>
    sql(
      container,
      `select email, consent, created_at as "subscribedAt", confirmed_at as "confirmedAt"
       from newsletter_subscriber where email = :provenEmail
       union select email, consent, null, null from newsletter_request
       where email = :provenEmail and email not in (select email from newsletter_subscriber)`,
      ownOrderBindings(shopper),
    ),
  async erase(container, { email, provenEmail }) {
    if (provenEmail) await unsubscribe(container, provenEmail)
    else if (email) await dropRequests(container, email)
  },
}
