import { randomUUID } from "node:crypto"
import { EmailPassAuthService } from "@medusajs/auth-emailpass/dist/services/emailpass"
import type {
  AuthenticationInput,
  AuthenticationResponse,
  AuthIdentityProviderService,
} from "@medusajs/framework/types"
import { ModuleProvider, Modules } from "@medusajs/framework/utils"

class StaffPassword extends EmailPassAuthService {
  /** Medusa answers at once for an unknown address, which would show who has a login. */
  override authenticate(
    input: AuthenticationInput,
    identities: AuthIdentityProviderService,
  ): Promise<AuthenticationResponse> {
    return super.authenticate(input, {
      ...identities,
      retrieve: (selector) =>
        identities.retrieve(selector).catch(async (error: unknown) => {
          await this.hashPassword(input.body?.password ?? "")
          throw error
        }),
    })
  }

  /**
   * Each new password is stored with a new stamp. Medusa copies `user_metadata` into every token
   * and session, so those that were opened with an earlier password can be told apart.
   */
  override update(
    data: Parameters<EmailPassAuthService["update"]>[0],
    identities: AuthIdentityProviderService,
  ): ReturnType<EmailPassAuthService["update"]> {
    return super.update(data, {
      ...identities,
      update: (email, change) =>
        identities.update(email, { ...change, user_metadata: { password_stamp: randomUUID() } }),
    })
  }
}

export default ModuleProvider(Modules.AUTH, { services: [StaffPassword] })
