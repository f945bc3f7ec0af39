import { createHmac } from "node:crypto"
import { z } from "zod"

export interface FacebookApp {
  appId: string
  appSecret: string
  callbackUrl: string
}

const VERSION = "v24.0"
const PATIENCE_MS = 15_000

const refusalSchema = z.object({ error: z.object({ message: z.string() }) })
const tokenSchema = z.object({ access_token: z.string().min(1) })
const profileSchema = z.object({
  id: z.string().min(1),
  name: z.string().optional(),
  email: z.string().optional(),
})

/** Its errors are shown to the shopper, so none may quote the address, which holds secrets. */
async function askGraph<Schema extends z.ZodType>(
  path: string,
  query: Record<string, string>,
  schema: Schema,
): Promise<z.output<Schema>> {
  const url = `https://graph.facebook.com/${VERSION}/${path}?${new URLSearchParams(query).toString()}`
  const body: unknown = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((reply) => reply.json())
    .catch(() => {
      throw new Error("Facebook is not answering. Please try again.")
    })
  const answer = schema.safeParse(body)
  if (answer.success) return answer.data
  throw new Error(
    refusalSchema.safeParse(body).data?.error.message ?? "Facebook's answer could not be read.",
  )
}

export function dialogUrl({ appId, callbackUrl }: FacebookApp, state: string): string {
  const query = new URLSearchParams({
    client_id: appId,
    redirect_uri: callbackUrl,
    state,
    response_type: "code",
    scope: "public_profile,email",
    // Otherwise someone who once withheld their address is never asked for it again.
    auth_type: "rerequest",
  })
  return `https://www.facebook.com/${VERSION}/dialog/oauth?${query.toString()}`
}

export async function readProfile(
  { appId, appSecret, callbackUrl }: FacebookApp,
  code: string,
): Promise<z.output<typeof profileSchema>> {
  const { access_token } = await askGraph(
    "oauth/access_token",
    { client_id: appId, client_secret: appSecret, redirect_uri: callbackUrl, code },
    tokenSchema,
  )
  const appsecret_proof = createHmac("sha256", appSecret).update(access_token).digest("hex")
  return askGraph("me", { fields: "id,name,email", access_token, appsecret_proof }, profileSchema)
}
