import type { ReactNode } from "react"
import { Fragment } from "react"
import type { LinkCard, Post, PostBlock, PostInline } from "@contracts/community"
import { Link } from "~/ui/link"
import { Picture } from "~/ui/picture"

export function CardLink({ card: { path, title, note, picture } }: { card: LinkCard }): ReactNode {
  return (
    <Link
      to={path}
      className="flex items-center gap-3 rounded-2xl border bg-white p-2 transition-shadow hover:shadow-lift"
    >
      <Picture
        picture={picture}
        width={160}
        className="size-18 shrink-0 rounded-xl bg-cream object-cover"
      />
      <span className="min-w-0">
        <span className="block font-display text-lg/tight font-semibold">{title}</span>
        <span className="text-sm text-muted">{note}</span>
      </span>
    </Link>
  )
}

function showInline(inline: PostInline, cards: LinkCard[]): ReactNode {
  switch (inline.type) {
    case "text":
      return inline.value
    case "code":
      return <code className="rounded bg-cream px-1 text-sm">{inline.value}</code>
    case "strong":
      return <strong>{showInlines(inline.children, cards)}</strong>
    case "emphasis":
      return <em>{showInlines(inline.children, cards)}</em>
    case "link": {
      const { href, label } = inline
      if (href.startsWith("/"))
        return (
          <a href={href} className="link">
            {label ?? cards.find(({ path }) => path === href)?.title ?? href}
          </a>
        )
      // A label can say anything, so the site that it leads to is shown beside it.
      return (
        <>
          <a href={href} rel="nofollow ugc noreferrer" className="link wrap-anywhere">
            {label ?? href}
          </a>
          {label && <span className="text-sm text-muted">{` (${new URL(href).hostname})`}</span>}
        </>
      )
    }
  }
}

function showInlines(inlines: PostInline[], cards: LinkCard[]): ReactNode {
  return inlines.map((inline, index) => (
    <Fragment key={index}>{showInline(inline, cards)}</Fragment>
  ))
}

function showBlock(block: PostBlock, cards: LinkCard[]): ReactNode {
  if (block.type === "list") {
    const items = block.items.map((item, index) => <li key={index}>{showInlines(item, cards)}</li>)
    return block.start === null ? (
      <ul className="list-disc pl-6">{items}</ul>
    ) : (
      <ol start={block.start} className="list-decimal pl-6">
        {items}
      </ol>
    )
  }
  const content = showInlines(block.children, cards)
  if (block.type === "quote")
    return <blockquote className="border-l-4 border-saffron pl-4 text-muted">{content}</blockquote>
  const onlyCards = block.children.every((inline) =>
    inline.type === "link"
      ? cards.some(({ path }) => path === inline.href)
      : inline.type === "text" && !inline.value.trim(),
  )
  return onlyCards ? null : <p>{content}</p>
}

export function PostBody({ post: { body, cards } }: { post: Post }): ReactNode {
  return (
    <>
      <div className="space-y-3 overflow-hidden leading-relaxed whitespace-pre-line">
        {body.map((block, index) => (
          <Fragment key={index}>{showBlock(block, cards)}</Fragment>
        ))}
      </div>
      {cards.length > 0 && (
        <div className="grid grid-cols-1 gap-2 sm:grid-cols-2">
          {cards.map((card) => (
            <CardLink key={card.path} card={card} />
          ))}
        </div>
      )}
    </>
  )
}
