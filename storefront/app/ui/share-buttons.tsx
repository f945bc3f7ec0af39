import { Share2 } from "lucide-react"
import type { ReactNode } from "react"
import facebook from "simple-icons/icons/facebook.svg?url"
import whatsapp from "simple-icons/icons/whatsapp.svg?url"
import x from "simple-icons/icons/x.svg?url"
import { useRootData } from "~/lib/root-data"
import { showToast } from "~/lib/toasts"
import { BrandIcon } from "./brand-icon"

interface Shared {
  title: string
  text: string
  path: string
}

async function share(details: { title: string; text: string; url: string }): Promise<void> {
  if ("share" in navigator) return navigator.share(details)
  try {
    await (navigator as Navigator).clipboard.writeText(details.url)
    showToast("success", "Link copied to clipboard")
  } catch {
    showToast("info", `Copy this link: ${details.url}`)
  }
}

export function ShareButtons({ title, text, path }: Shared): ReactNode {
  const url = useRootData().origin + path
  const query = (params: Record<string, string>): string => new URLSearchParams(params).toString()
  const networks = [
    {
      name: "Facebook",
      icon: facebook,
      href: `https://www.facebook.com/sharer/sharer.php?${query({ u: url })}`,
    },
    { name: "X", icon: x, href: `https://x.com/intent/post?${query({ text: title, url })}` },
    {
      name: "WhatsApp",
      icon: whatsapp,
      href: `https://wa.me/?${query({ text: `${title} ${url}` })}`,
    },
  ]
  return (
    <div className="flex items-center text-muted">
      <span className="mr-2 text-sm font-medium">Share</span>
      {networks.map(({ name, icon, href }) => (
        <a
          key={href}
          href={href}
          target="_blank"
          rel="noreferrer"
          aria-label={`Share on ${name}`}
          className="icon-button"
        >
          <BrandIcon file={icon} />
        </a>
      ))}
      <button
        type="button"
        aria-label="Share or copy the link"
        className="icon-button noscript:hidden"
        onClick={() => void share({ title, text: text.slice(0, 200), url }).catch(console.info)}
      >
        <Share2 size={20} />
      </button>
    </div>
  )
}
