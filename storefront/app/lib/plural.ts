export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count.toLocaleString("en-GB")} ${count === 1 ? noun : nouns}`
}
