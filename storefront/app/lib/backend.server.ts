import { data, redirect } from "react-router"
import { type Call, callTo } from "#contracts/common/call"
import { CART_HEADER, LOGIN_HEADER, type RefusalBody } from "#contracts/common/refusal"
import { PROFILE_HEADER, writeProfile } from "#contracts/labels/allergen-profile"
import type { ArgsFor, ReplyOf, Route } from "#contracts/routes"
import { FRAME_HEADER, type Frame, type Framed } from "#contracts/settings/frame"
import { profileOf } from "./allergen-cookie.server"
import { loginPath, pagePathOf } from "./paths"
import type { ShopperSession } from "./session.server"
import { signInAgain } from "./sign-in-again.server"
import type { BackendReply, Site } from "./site.server"

/** What the error page says in place of its usual words. */
export interface PageWording {
  title?: string
  text?: string
  /** A way out, in place of the home page. */
  back?: { name: string; to: string }
}

export interface Refused {
  ok: false
  status: number
  refusal: RefusalBody
}

export type Answer<Value> = { ok: true; value: Value; cookies: string[] } | Refused

const UNAVAILABLE: Refused = {
  ok: false,
  status: 503,
  refusal: {
    code: "unavailable",
    message: "The shop is not answering. Please try again in a moment.",
  },
}

type ShopRoute<Method extends string> = Extract<Route, `${Method} /shop/${string}`>

/** The backend's private /shop routes. */
export class Backend {
  private readonly awaitingFrame: ((frame: Answer<Frame> | null) => void)[] = []

  constructor(
    private readonly site: Site,
    private readonly session: ShopperSession,
    private readonly request: Request,
  ) {}

  /** For loaders: a refusal or an outage becomes the error page, in the page's own words if it has any. */
  async read<R extends ShopRoute<"GET">>(
    route: R,
    ...[args]: ArgsFor<R, { wording?: Record<number, PageWording> }>
  ): Promise<ReplyOf<R>> {
    const answer = this.toAnswer<ReplyOf<R>>(await this.askBringingFrame(callTo(route, args)))
    if (!answer.ok && answer.status === 401) throw redirect(loginPath(pagePathOf(this.request)))
    if (answer.ok) return answer.value
    // A 404 with a title is for a feature that is switched off, which the page's words would lead back to.
    const isGone = answer.status === 404 && answer.refusal.title
    throw data({ ...answer.refusal, ...(!isGone && args?.wording?.[answer.status]) }, answer.status)
  }

  /** A page's loaders start together, so the frame comes with the page's own first read if it makes one. */
  async readFrame(): Promise<Frame> {
    const brought = await new Promise<Answer<Frame> | null>((resolve) => {
      this.awaitingFrame.push(resolve)
      setImmediate(() => this.awaitingFrame.splice(0).forEach((give) => give(null)))
    })
    if (!brought) return this.read("GET /shop/frame")
    if (brought.ok) return brought.value
    throw data(brought.refusal, brought.status)
  }

  /**
   * For actions: a refusal or an outage is a value, so that the form can stay on the page. A form
   * from a login that has ended leads to signing in.
   */
  async write<R extends ShopRoute<"POST">>(
    route: R,
    ...[args]: ArgsFor<R, { headers?: Record<string, string>; neverRedirect?: boolean }>
  ): Promise<Answer<ReplyOf<R>>> {
    const { request, session } = this
    const answer = this.toAnswer<ReplyOf<R>>(await this.ask(callTo(route, args), args?.headers))
    const loginEnded = !answer.ok && answer.status === 401 && session.has("login")
    if (loginEnded && request.method === "POST" && !args?.neverRedirect) throw signInAgain(request)
    return answer
  }

  private async askBringingFrame(call: Call): Promise<BackendReply | null> {
    const awaiting = this.awaitingFrame.splice(0)
    if (awaiting.length === 0) return this.ask(call)
    const reply = await this.ask(call, { [FRAME_HEADER]: "1" })
    const { frame, framedReply } = (reply?.body ?? {}) as Partial<Framed>
    // A backend that could not be reached is not waited for a second time.
    const brought = reply ? frame && { ok: true as const, value: frame, cookies: [] } : UNAVAILABLE
    for (const give of awaiting) give(brought ?? null)
    return reply && frame ? { ...reply, body: framedReply } : reply
  }

  /** Null if the backend could not be reached. */
  private async ask(
    call: Call,
    headers: Record<string, string> = {},
  ): Promise<BackendReply | null> {
    try {
      return await this.site.askBackend({
        ...call,
        headers: {
          ...headers,
          [LOGIN_HEADER]: this.session.get("login") ?? "",
          [CART_HEADER]: this.session.get("cartId") ?? "",
          [PROFILE_HEADER]: writeProfile(profileOf(this.request)),
        },
      })
    } catch (error) {
      this.site.logFault(`The backend could not be reached: ${String(error)}`)
      return null
    }
  }

  private toAnswer<Value>(reply: BackendReply | null): Answer<Value> {
    if (!reply) return UNAVAILABLE
    const { status, body, cookies } = reply
    if (status < 300) return { ok: true, value: body as Value, cookies }
    if (status !== 500) return { ok: false, status, refusal: body as RefusalBody }
    this.site.logFault("The backend failed: its log has the cause")
    return UNAVAILABLE
  }
}
