/** A file or a cell that cannot be read. The message tells the grocer why, and what to do. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly row: number | null = null,
    readonly column: string | null = null,
  ) {
    super(message)
  }
}

/** A cell's text, short enough for a message. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60).toWellFormed()}…` : text}"`
}
