import { createHmac, generateKeyPairSync, sign } from "node:crypto"
import { once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { inRoot } from "../../cli/paths"
import { unique } from "./shop"

export interface Person {
  id: string
  name?: string
  email?: string
  /** Google alone says this. */
  verified?: boolean
  /** The domain of a Google Workspace account. */
  hd?: string
  /** Facebook then refuses the code, in these words. */
  refusal?: string
}

const GOOGLE = { id: "google-client", secret: "google-secret" }
const FACEBOOK = { id: "1234567890", secret: "facebook-secret" }

/** Google's and Facebook's servers, as far as signing in uses them. */
export class SocialStandIn {
  private readonly keys = generateKeyPairSync("rsa", { modulusLength: 2048 })
  private readonly codes = new Map<string, { person: Person; dialog: URLSearchParams }>()
  private readonly tokens = new Map<string, Person>()
  private readonly server = createServer((req, res) => {
    const { pathname, searchParams } = new URL(req.url!, "http://stand-in")
    const body = this.answer(`${req.method} ${pathname.replace(/\/v\d+\.0\//, "/")}`, searchParams)
    res.writeHead("error" in body ? 400 : 200, { "content-type": "application/json" })
    res.end(JSON.stringify(body))
  })

  /** Gives the settings of a shop that uses it. */
  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening")
    return {
      GOOGLE_CLIENT_ID: GOOGLE.id,
      GOOGLE_CLIENT_SECRET: GOOGLE.secret,
      FACEBOOK_APP_ID: FACEBOOK.id,
      FACEBOOK_APP_SECRET: FACEBOOK.secret,
      SOCIAL_STAND_IN_PORT: String((this.server.address() as AddressInfo).port),
      NODE_OPTIONS: `--require ${JSON.stringify(inRoot("tests/support/social-preload.cjs"))}`,
    }
  }

  stop() {
    this.server.close().closeAllConnections()
  }

  /** The person agrees at the provider's dialog. Gives the path that their browser returns to. */
  approve(dialogUrl: string, person: Person) {
    // Google's codes have a slash in them. The rest must survive being put in an address too.
    const code = unique("4/code&+")
    this.codes.set(code, { person, dialog: new URL(dialogUrl).searchParams })
    return this.wayBack(dialogUrl, { code })
  }

  wayBack(dialogUrl: string, answer: Record<string, string>) {
    const dialog = new URL(dialogUrl).searchParams
    const query = new URLSearchParams({ ...answer, state: dialog.get("state")! })
    return `${new URL(dialog.get("redirect_uri")!).pathname}?${query}`
  }

  private answer(request: string, query: URLSearchParams): object {
    const refuse = (message: string) => ({ error: { message } })
    switch (request) {
      case "GET /www.googleapis.com/oauth2/v3/certs":
        return { keys: [{ ...this.keys.publicKey.export({ format: "jwk" }), kid: "only" }] }
      case "POST /oauth2.googleapis.com/token": {
        const person = this.redeem(GOOGLE, query)
        return person ? { id_token: this.idToken(person) } : refuse("invalid_grant")
      }
      case "GET /graph.facebook.com/oauth/access_token": {
        const person = this.redeem(FACEBOOK, query)
        if (!person || person.refusal) return refuse(person?.refusal ?? "Invalid code.")
        const access_token = unique("token-")
        this.tokens.set(access_token, person)
        return { access_token }
      }
      case "GET /graph.facebook.com/me": {
        const token = query.get("access_token") ?? ""
        const person = this.tokens.get(token)
        const proof = createHmac("sha256", FACEBOOK.secret).update(token).digest("hex")
        if (!person || query.get("appsecret_proof") !== proof) return refuse("Invalid proof.")
        return { id: person.id, name: person.name, email: person.email }
      }
      default:
        return refuse(`The stand-in does not answer ${request}.`)
    }
  }

  private redeem(app: typeof GOOGLE, query: URLSearchParams) {
    const code = query.get("code") ?? ""
    const grant = this.codes.get(code)
    this.codes.delete(code)
    const matches =
      query.get("client_id") === app.id &&
      query.get("client_secret") === app.secret &&
      ["client_id", "redirect_uri"].every((name) => query.get(name) === grant?.dialog.get(name))
    return matches ? grant?.person : undefined
  }

  private idToken({ id, name, email, hd, verified = true }: Person) {
    const claims = {
      iss: "https://accounts.google.com",
      aud: GOOGLE.id,
      exp: Math.floor(Date.now() / 1000) + 3600,
      sub: id,
      name,
      email,
      hd,
      email_verified: verified,
    }
    const signed = [{ alg: "RS256", kid: "only" }, claims]
      .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
      .join(".")
    return `${signed}.${sign("sha256", Buffer.from(signed), this.keys.privateKey).toString("base64url")}`
  }
}
