import { redirect } from "react-router"
import type { Route } from "./+types/shelf-shortcut"

export function loader({ request }: Route.LoaderArgs): Response {
  const { pathname, search } = new URL(request.url)
  return redirect(`/products${pathname.toLowerCase()}${search}`, 301)
}

export { Redirecting as default } from "~/ui/redirecting"
