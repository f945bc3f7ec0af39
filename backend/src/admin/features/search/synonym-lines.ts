const MOST_FAULTS_SHOWN = 5

export interface SynonymLine {
  /** Counted from 1, blank lines included, as the owner sees them. */
  number: number
  words: string[]
}

export function readSynonymLines(text: string): SynonymLine[] {
  return text
    .split(/\r\n|[\r\n]/)
    .map((line, index) => ({
      number: index + 1,
      words: line
        .split(/[,，、､]/)
        .map((word) => word.trim())
        .filter(Boolean),
    }))
    .filter(({ words }) => words.length > 0)
}

export function writeSynonymLines(groups: string[][]): string {
  return groups.map((words) => words.join(", ")).join("\n")
}

/** Turns a refusal's fields, such as `value.3.1`, into messages that name and quote the line. */
export function describeLineFaults(fields: Record<string, string>, lines: SynonymLine[]): string[] {
  const faults = Object.entries(fields).map(([path, message]) => {
    const line = lines[Number(path.split(".")[1])]
    return line ? `Line ${line.number} (“${line.words[0]?.slice(0, 30)}”): ${message}` : message
  })
  const hidden = faults.length - MOST_FAULTS_SHOWN
  return hidden > 0 ? [...faults.slice(0, MOST_FAULTS_SHOWN), `And ${hidden} more`] : faults
}
