const ID = /^[\w-]{11}$/
const SHORT_HOST = /^(www\.)?(youtu|y2u)\.be$/
const HOST = /(^|\.)(youtube\.com|youtube\.co\.uk|youtube-nocookie\.com|ytimg\.com)$/
const PATH = /^\/(?:embed|e|v|vi|vi_webp|an_webp|shorts|live|watch)\/([^/&]+)/
// These stand where an id would in an embed's address, and happen to be 11 characters long.
const NOT_VIDEOS = ["videoseries", "live_stream"]

function candidateIn(link: string): string | null | undefined {
  const address = `https://${link.replace(/^(https?:)?\/\//i, "")}`
  if (!URL.canParse(address)) return null
  const { hostname, pathname, searchParams, hash } = new URL(address)
  if (SHORT_HOST.test(hostname)) return pathname.split(/[/&]/)[1]
  if (!HOST.test(hostname)) return null
  return (
    searchParams.get("v") ??
    searchParams.get("vi") ??
    PATH.exec(pathname)?.[1] ??
    /[?&]v=([^&]+)/.exec(searchParams.get("u") ?? hash)?.[1] ??
    /^#p\/.+\/([^/?]+)/.exec(hash)?.[1]
  )
}

/** A video's 11-character id, from the id itself, a link to the video or its embed code. */
export function readYouTubeId(text: string): string | null {
  const typed = /^\s*<iframe\b[^>]*\ssrc=["']([^"']+)/i.exec(text)?.[1] ?? text.trim()
  const id = ID.test(typed) ? typed : candidateIn(typed)?.split("?")[0]
  return id && ID.test(id) && !NOT_VIDEOS.includes(id) ? id : null
}
