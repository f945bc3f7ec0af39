import { type ChildProcess, fork } from "node:child_process"
import { on, once } from "node:events"
import { closeSync, openSync, readFileSync } from "node:fs"
import { setTimeout } from "node:timers/promises"
import type { ProcessMessage } from "../../backend/src/contracts/common/process-messages"
import { Failure } from "../failure"
import { inRoot } from "../paths"
import { report } from "../report"
import { keepLogShort } from "./log-file"

export interface Program {
  /** As it reads at the start of a sentence. */
  name: string
  file: string
  args?: string[]
  cwd: string
  env: NodeJS.ProcessEnv
  /** Null sends its output to the terminal. */
  log: string | null
}

type Ready = Extract<ProcessMessage, { type: "ready" }>

const STOP_GRACE_MS = 15_000
const MAX_RESTART_DELAY_MS = 10_000

function spawnProgram({ file, args = [], cwd, env, log }: Program): ChildProcess {
  const output = log ? openSync(log, "a", 0o600) : "inherit"
  const child = fork(file, args, {
    cwd,
    env: { ...process.env, ...env },
    execArgv: [
      // Rendering makes much short-lived garbage, and the default nursery is emptied every few pages.
      "--max-semi-space-size=32",
      "--require",
      inRoot("cli/shop/exit-with-parent.cjs"),
      ...(file.endsWith(".ts") ? ["--import", "tsx"] : []),
    ],
    stdio: ["ignore", output, output, "ipc"],
    // Ctrl-C then reaches only the start command, which stops its children in order.
    detached: true,
  })
  if (output !== "inherit") closeSync(output)
  if (log) child.once("exit", keepLogShort(log))
  return child
}

function failureOf({ name, log }: Program, what: string): Failure {
  if (!log) return new Failure(`${name} ${what}.`)
  const ending = readFileSync(log, "utf8").trimEnd().split("\n").slice(-25).join("\n")
  return new Failure(`${ending.slice(-6000)}\n\n${name} ${what}. The whole log is ${log}.`)
}

async function stopProcess(child: ChildProcess): Promise<void> {
  if (!child.pid || child.exitCode !== null || child.signalCode !== null) return
  const exited = once(child, "exit")
  child.kill("SIGTERM")
  const timer = globalThis.setTimeout(() => child.kill("SIGKILL"), STOP_GRACE_MS)
  await exited
  clearTimeout(timer)
}

export async function runToEnd(program: Program, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted()
  const child = spawnProgram(program)
  try {
    const [status] = (await once(child, "exit", { signal })) as [number | null]
    if (status !== 0) throw failureOf(program, "failed")
  } finally {
    await stopProcess(child)
  }
}

/** A server that is started again if it dies. */
export class Service {
  private child: ChildProcess | null = null
  private wanted = false

  constructor(
    private readonly program: Program,
    private readonly signal: AbortSignal,
    private readonly onSpawn: (pid: number | undefined) => void,
  ) {}

  async start(): Promise<Ready> {
    this.wanted = true
    this.signal.throwIfAborted()
    const child = (this.child = spawnProgram(this.program))
    try {
      this.onSpawn(child.pid)
      const ready = await this.readiness(child)
      child.once("exit", () => {
        if (this.wanted && this.child === child) void this.revive()
      })
      return ready
    } catch (error) {
      // Whatever went wrong, a full disk included, the next try must not find this one running.
      await stopProcess(child)
      throw error
    }
  }

  async stop(): Promise<void> {
    this.wanted = false
    if (this.child) await stopProcess(this.child)
  }

  private async readiness(child: ChildProcess): Promise<Ready> {
    // Also throws if the process could not be made at all.
    const messages = on(child, "message", { signal: this.signal, close: ["exit"] })
    for await (const [message] of messages as AsyncIterable<[ProcessMessage]>) {
      if (message.type === "ready") return message
      report(message.message)
    }
    throw failureOf(this.program, "did not start")
  }

  private async revive(): Promise<void> {
    report(`${this.program.name} stopped unexpectedly, and is being started again`)
    let lastCause = ""
    for (
      let delay = 0, last = this.child;
      ;
      delay = Math.min(2 * delay + 500, MAX_RESTART_DELAY_MS)
    ) {
      await setTimeout(delay)
      if (!this.wanted || this.signal.aborted || this.child !== last) return
      const starting = this.start()
      last = this.child
      const failure = await starting.then(
        () => null,
        (error: Error) => error,
      )
      if (!failure || !this.wanted) return
      const cause = failure.message.split("\n").at(-1) ?? ""
      if (cause !== lastCause) report(`Trying again until it works: ${cause}`)
      lastCause = cause
    }
  }
}
