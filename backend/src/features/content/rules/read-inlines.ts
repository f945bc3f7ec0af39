import type { Link, PhrasingContent } from "mdast"
import type { Inline } from "#contracts/content/rich-text"
import { isComponent, isInlineComponent, unknownTagProblem, usageProblem } from "./components"
import { isSafeLink } from "./links"
import { isEmbedTag } from "./read-embed"
import { type Reading, readUnlisted, refuse } from "./reading"

export function readInlines(nodes: PhrasingContent[], reading: Reading): Inline[] {
  return nodes.flatMap((node) => readInline(node, reading))
}

function readInline(node: PhrasingContent, reading: Reading): Inline[] {
  switch (node.type) {
    case "text":
      return [{ type: "text", value: node.value.replaceAll("\n", " ") }]
    case "emphasis":
    case "strong":
      return [{ type: node.type, children: readInlines(node.children, reading) }]
    case "inlineCode":
      return [{ type: "code", value: node.value }]
    case "break":
      return [{ type: "break" }]
    case "link":
      return readLink(node, reading)
    case "mdxJsxTextElement": {
      const ownLines = `<${node.name}> needs a blank line before and after it.`
      if (isEmbedTag(node.name)) return refuse(reading, node, ownLines)
      if (!isComponent(node.name)) return refuse(reading, node, unknownTagProblem(node.name))
      const problem = usageProblem(node.name, node)
      if (problem) return refuse(reading, node, problem)
      if (isInlineComponent(node.name)) return [{ type: "inlineComponent", name: node.name }]
      return refuse(reading, node, ownLines)
    }
    default:
      return readUnlisted(node, reading)
  }
}

function readLink(node: Link, reading: Reading): Inline[] {
  const href = node.url
  if (!isSafeLink(href)) {
    const allowed = "Start it with a single /, or with #, https://, mailto: or tel:."
    return refuse(reading, node, `The link ${JSON.stringify(href)} is not allowed. ${allowed}`)
  }
  if (node.children.length === 0) return refuse(reading, node, `The link to ${href} has no text.`)
  if (href.startsWith("#")) reading.anchorLinks.push({ node, anchor: href.slice(1) })
  return [{ type: "link", href, children: readInlines(node.children, reading) }]
}
