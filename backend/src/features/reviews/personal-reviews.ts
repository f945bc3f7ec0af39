import type { PersonalDataPart } from "#features/accounts"
import { sql } from "#platform/sql"
import { readReviewsBy } from "./read-reviews"

export const personalReviews: PersonalDataPart = {
  name: "reviews",
  read: readReviewsBy,
  async erase(container, { accountId }) {
    await sql(container, "delete from product_review where account_id = :accountId", { accountId })
  },
}
