import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { z } from "zod"
import { FIELD_LIMITS, isEmailAddress } from "../../../contracts/checkout"
import { parseOrRefuse } from "../../../lib/refusal"
import { subscribeToNewsletterWorkflow } from "../../../workflows/subscribe-to-newsletter"

const MESSAGE = "Please enter a valid email address"
const schema = z.object({
  email: z
    .string(MESSAGE)
    .trim()
    .toLowerCase()
    .refine((email) => email.length <= FIELD_LIMITS.email && isEmailAddress(email), MESSAGE),
})

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await subscribeToNewsletterWorkflow(req.scope).run({ input: parseOrRefuse(schema, req.body) })
  res.json({})
}
