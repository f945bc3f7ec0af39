import { localPath } from "./paths"

/** Whether the browser itself sent the form, with no script to read the reply. */
export function wantsPage(request: Request): boolean {
  return request.headers.get("accept")?.includes("text/html") ?? false
}

/** The page that a form was on. Only its path is used, so it cannot lead off the site. */
export function referringPath(request: Request): string {
  const referrer = request.headers.get("referer") ?? ""
  return localPath(referrer.replace(/^https?:\/\/[^/]*/, ""))
}
