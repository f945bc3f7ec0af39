import { Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import type { ReviewRow } from "#contracts/reviews/review"
import { request } from "../../lib/request"
import { useAction } from "../../lib/use-action"

export function RestoreReview({ id, author, productName }: ReviewRow): ReactElement {
  const { mutate, isPending } = useAction({
    run: () => request("POST /admin/reviews/:id/restore", { id }),
    successMessage: "Review restored",
    refreshes: "GET /admin/reviews",
  })
  return (
    <Button
      size="small"
      variant="secondary"
      aria-label={`Restore the review of ${productName} by ${author}`}
      isLoading={isPending}
      onClick={mutate}
    >
      Restore
    </Button>
  )
}
