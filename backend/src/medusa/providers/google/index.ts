import { GoogleAuthService } from "@medusajs/auth-google/dist/services/google"
import type { AuthIdentityProviderService } from "@medusajs/framework/types"
import { ModuleProvider, Modules } from "@medusajs/framework/utils"
import { z } from "zod"

const claimsSchema = z.object({
  sub: z.string(),
  email: z.string().optional(),
  hd: z.string().optional(),
})

/** Medusa's provider drops `hd`, which marks a Workspace account, and reads the address only once. */
class GoogleWithDomain extends GoogleAuthService {
  override async verify_(
    idToken: string | undefined,
    identities: AuthIdentityProviderService,
  ): ReturnType<GoogleAuthService["verify_"]> {
    // This checks the token's signature, and refuses one without `email_verified`.
    const verdict = await super.verify_(idToken, identities)
    if (!verdict.success) return verdict
    const payload = Buffer.from(idToken?.split(".")[1] ?? "", "base64url").toString()
    const { sub, email = null, hd = null } = claimsSchema.parse(JSON.parse(payload))
    const { provider_identities } = await identities.retrieve({ entity_id: sub })
    const user_metadata = { ...provider_identities?.[0]?.user_metadata, email, hd }
    verdict.authIdentity = await identities.update(sub, { user_metadata })
    return verdict
  }
}

export default ModuleProvider(Modules.AUTH, { services: [GoogleWithDomain] })
