import type { Embed } from "#contracts/content/rich-text"
import { readYouTubeId } from "#contracts/videos/youtube"
import { type Reading, refuse, type Tag } from "./reading"

export const EMBED_TAGS = {
  Product: { kind: "product", holds: "the product's handle" },
  Recipe: { kind: "recipe", holds: "the recipe's file name, without .mdx" },
  Video: { kind: "video", holds: "a YouTube link" },
} as const

type EmbedName = keyof typeof EMBED_TAGS

export function isEmbedTag(name: string | null): name is EmbedName {
  return name !== null && Object.hasOwn(EMBED_TAGS, name)
}

function writtenId({ attributes: [attribute, ...others], children }: Tag): string {
  if (others.length > 0 || children.length > 0 || attribute?.type !== "mdxJsxAttribute") return ""
  return attribute.name === "id" && typeof attribute.value === "string"
    ? attribute.value.trim()
    : ""
}

export function readEmbed(name: EmbedName, node: Tag, reading: Reading): Embed[] {
  const { kind, holds } = EMBED_TAGS[name]
  const written = writtenId(node)
  const id = kind === "video" ? readYouTubeId(written) : written
  if (!id) return refuse(reading, node, `Write <${name} id="..." />, where the id is ${holds}.`)
  reading.mentions.push({ kind, id, line: node.position?.start.line ?? 1 })
  return [{ type: "embed", kind, id }]
}
