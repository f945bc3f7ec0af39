import "./styles.css"
import frauncesUrl from "@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2?url"
import interUrl from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url"
import { type ReactNode, useContext, useEffect } from "react"
import {
  Links,
  Meta,
  Outlet,
  Scripts,
  ScrollRestoration,
  type ShouldRevalidateFunction,
  useRouteLoaderData,
} from "react-router"
import { cartChangesSettled } from "~/features/cart/cart-store"
import { followSending } from "~/features/drafts/sending"
import { followRedirects } from "~/features/redirects/redirects.server"
import { describeFailure, ErrorPage } from "~/layout/error-page"
import { FocusKeeper } from "~/layout/focus-keeper"
import { Shell } from "~/layout/shell"
import { keepPageThroughOutage } from "~/lib/failed-loads"
import { asJson } from "~/lib/hand-over.server"
import { NonceContext } from "~/lib/nonce"
import { reloadAfterRefusal } from "~/lib/revalidation"
import type { RootData } from "~/lib/root-data"
import { ownerMark } from "~/lib/sign-in-again.server"
import { visitMiddleware, visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/root"
import { favouritesSettled, forgetPresses } from "./features/accounts/favourite-store"
import { remindsOfAllergens } from "./features/labels/allergen-reminder.server"
import { readConsent } from "./features/privacy/consent.server"

export const middleware: Route.MiddlewareFunction[] = [visitMiddleware, followRedirects]

// A page must never be loaded from before a press that is still on its way.
export const clientMiddleware: Route.ClientMiddlewareFunction[] = [
  cartChangesSettled,
  favouritesSettled,
  keepPageThroughOutage,
  followSending,
]

export async function loader({ request, context }: Route.LoaderArgs): Promise<RootData> {
  const visit = visitOf(context)
  const readAt = Date.now()
  const frame = await visit.backend.readFrame()
  if (frame.account) visit.session.set("owner", ownerMark(frame.account))
  return asJson<RootData>(context, {
    readAt,
    ...frame,
    loginEnded: visit.session.has("login") && !frame.account,
    origin: context.site.publicUrl,
    consent: readConsent(request),
    remindsOfAllergens: remindsOfAllergens(visit, request),
    refusedEmail: visit.session.get("refusedEmail"),
    toasts: (visit.shown = visit.session.get("toasts")) ?? [],
  })
}

// These pages load their totals again after a refusal, and the header's must keep up.
export const shouldRevalidate: ShouldRevalidateFunction = (args) =>
  /^\/(cart|checkout)\b/.test(args.formAction ?? "")
    ? reloadAfterRefusal(args)
    : args.defaultShouldRevalidate

export const links: Route.LinksFunction = () =>
  [interUrl, frauncesUrl].map((href) => ({
    rel: "preload",
    as: "font",
    type: "font/woff2",
    crossOrigin: "anonymous" as const,
    href,
  }))

export const meta: Route.MetaFunction = ({ error }) => [
  { title: describeFailure(error).title },
  { name: "robots", content: "noindex" },
]

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const nonce = useContext(NonceContext)
  const look = useRouteLoaderData<RootData>("root")?.look
  return (
    // entry.client.tsx marks this element before React takes over.
    <html lang="en-GB" suppressHydrationWarning>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content={look?.themeColour} />
        <Meta />
        <Links nonce="" />
        {look?.links.map((link) => (
          <link key={link.rel} {...link} />
        ))}
      </head>
      <body>
        <FocusKeeper />
        {children}
        <ScrollRestoration nonce={nonce} />
        <Scripts nonce={nonce} />
      </body>
    </html>
  )
}

export default function App({ loaderData: { account } }: Route.ComponentProps): ReactNode {
  useEffect(forgetPresses, [account])
  return (
    <Shell>
      <Outlet />
    </Shell>
  )
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  const page = <ErrorPage error={error} />
  return useRouteLoaderData("root") ? <Shell>{page}</Shell> : <main>{page}</main>
}
