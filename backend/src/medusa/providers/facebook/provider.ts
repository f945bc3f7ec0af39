import { randomBytes } from "node:crypto"
import type {
  AuthenticationInput,
  AuthenticationResponse,
  AuthIdentityProviderService,
} from "@medusajs/framework/types"
import { AbstractAuthModuleProvider, MedusaError } from "@medusajs/framework/utils"
import { dialogUrl, type FacebookApp, readProfile } from "./graph"

/** Meta's manual login flow. The access token is used once, to read the profile, and not kept. */
export class FacebookAuthProvider extends AbstractAuthModuleProvider {
  static override identifier = "facebook"
  static override DISPLAY_NAME = "Facebook"

  constructor(
    _container: unknown,
    private readonly app: FacebookApp,
  ) {
    super()
  }

  override async authenticate(
    _input: AuthenticationInput,
    identities: AuthIdentityProviderService,
  ): Promise<AuthenticationResponse> {
    const state = randomBytes(32).toString("hex")
    await identities.setState(state, { provider: FacebookAuthProvider.identifier })
    return { success: true, location: dialogUrl(this.app, state) }
  }

  /** The auth module turns whatever this throws into a failed response. */
  override async validateCallback(
    { query: { code, state } = {} }: AuthenticationInput,
    identities: AuthIdentityProviderService,
  ): Promise<AuthenticationResponse> {
    const issued = state ? await identities.getState(state) : null
    if (!code || issued?.provider !== FacebookAuthProvider.identifier)
      return { success: false, error: "The attempt has expired. Please try again." }

    const { id: entity_id, ...user_metadata } = await readProfile(this.app, code)
    const authIdentity = await identities.update(entity_id, { user_metadata }).catch((error) => {
      if (MedusaError.isMedusaError(error) && error.type === MedusaError.Types.NOT_FOUND)
        return identities.create({ entity_id, user_metadata })
      throw error
    })
    return { success: true, authIdentity }
  }
}
