export function report(message: string): void {
  console.log(`• ${message}`)
}
