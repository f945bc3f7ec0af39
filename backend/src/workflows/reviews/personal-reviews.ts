import { sql } from "../../lib/sql"
import { readReviewsBy } from "../../queries/reviews"
import type { PersonalDataPart } from "../account/personal-data-part"

export const personalReviews: PersonalDataPart = {
  name: "reviews",
  read: readReviewsBy,
  async erase(container, { accountId }) {
    await sql(container, "delete from product_review where account_id = :accountId", { accountId })
  },
}
