import type { TextFault } from "./reading"

/** The parser's own words are meant for programmers, so the usual slips get an editor's wording. */
const ADVICE_BY_SOURCE: Record<string, string> = {
  "micromark-extension-mdx-jsx":
    "This < does not start a valid tag. For the sign itself write \\<, for a link [text](address), and for a comment {/* text */}.",
  "micromark-extension-mdx-expression":
    "This { does not start a complete {/* comment */}. For a brace, write \\{.",
  "micromark-extension-mdxjs-esm":
    'A paragraph that starts with "import" or "export" is read as code, which is not allowed. Use a capital letter.',
}

interface ParserError extends Error {
  source: string
  line?: number
}

export function isParserError(error: unknown): error is ParserError {
  return error instanceof Error && "source" in error && typeof error.source === "string"
}

export function syntaxFault(error: ParserError): TextFault {
  // For a tag left open, only the message says where it began: "... for `<Callout>` (3:1-3:10)".
  const [, tag, openedAt] = /`<(\w*)>` \((\d+):/.exec(error.message) ?? []
  if (tag !== undefined) {
    const message = `<${tag}> is not closed. Write <${tag} />, or end it with </${tag}>.`
    return { line: Number(openedAt), message }
  }
  return { line: error.line ?? 1, message: ADVICE_BY_SOURCE[error.source] ?? error.message }
}
