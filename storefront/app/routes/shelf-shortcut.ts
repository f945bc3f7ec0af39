import { redirect } from "react-router"
import type { Route } from "./+types/shelf-shortcut"

export function loader({ request }: Route.LoaderArgs): Response {
  const { pathname, search } = new URL(request.url)
  return redirect(`/products${pathname.toLowerCase()}${search}`, 301)
}

// With no component, React Router would treat this as a file to download rather than a page.
export default function ShelfShortcut(): null {
  return null
}
