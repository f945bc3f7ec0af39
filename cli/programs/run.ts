import { spawn } from "node:child_process"

export interface Account {
  uid: number
  gid: number
}

export interface RunOptions {
  input?: string
  account?: Account
  cwd?: string
  env?: NodeJS.ProcessEnv
}

export interface Outcome {
  ok: boolean
  stdout: string
  stderr: string
}

export function isRoot(): boolean {
  return process.getuid?.() === 0
}

/** Runs a program to its end, with no shell. One that cannot be started is a failed outcome. */
export function run(program: string, args: string[], options: RunOptions = {}): Promise<Outcome> {
  const { input, account, cwd, env } = options
  return new Promise((resolve) => {
    const child = spawn(program, args, { ...account, cwd, env })
    let stdout = ""
    let stderr = ""
    child.stdout.setEncoding("utf8").on("data", (text: string) => (stdout += text))
    child.stderr.setEncoding("utf8").on("data", (text: string) => (stderr += text))
    child.on("error", (error) => resolve({ ok: false, stdout, stderr: error.message }))
    child.on("close", (code) => resolve({ ok: code === 0, stdout, stderr }))
    // A program may exit without reading its input, and its exit code then tells the story.
    child.stdin.on("error", () => {}).end(input)
  })
}

/** The line of a program's output that best says why it failed, fit to quote in a sentence. */
export function reasonIn(output: string): string {
  const lines = output.split("\n").filter((line) => line.trim())
  const marked = lines.map((line) => /(?:FATAL|PANIC|\b[Ee]rror|ERROR|^E):\s+(.+)/.exec(line)?.[1])
  const reason = marked.find(Boolean) ?? lines.at(-1) ?? "no reason given"
  return reason.trim().replace(/\.$/, "")
}
