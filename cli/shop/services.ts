import { existsSync, readFileSync, rmSync } from "node:fs"
import path from "node:path"
import { Failure } from "../failure"
import { type Program, Service } from "./child"
import type { Wiring } from "./child-environment"
import { writePrivateJson } from "./data-dir"
import type { Lifetime } from "./lifetime"

/** Where a server's code is, and what it needs to be told beyond the shop's settings. */
export type Code = Pick<Program, "file" | "cwd" | "env">

/** What running.json in the data folder tells other commands while the shop is up. */
export interface RunningRecord {
  databaseUrl: string
  backendPort: number
  /** Of any further servers. */
  otherPorts: number[]
  standInPort: number | null
  pids: Record<string, number | undefined>
}

const recordFile = (dataDir: string): string => path.join(dataDir, "running.json")

export function readRunningRecord(dataDir: string): RunningRecord {
  if (!existsSync(recordFile(dataDir)))
    throw new Failure("The shop is still starting: wait until it has opened, then run this again.")
  return JSON.parse(readFileSync(recordFile(dataDir), "utf8")) as RunningRecord
}

/** The start command's children, each with a log of its own, all stopped with `lifetime`. */
export class Services {
  readonly record: RunningRecord
  private readonly dataDir: string

  constructor(
    { settings, databaseUrl, backendPort, standInPort }: Wiring,
    private readonly logToTerminal: boolean,
    private readonly lifetime: Lifetime,
  ) {
    this.dataDir = settings.SHOP_DATA_DIR
    this.record = {
      databaseUrl,
      backendPort,
      otherPorts: [],
      standInPort,
      pids: { start: process.pid },
    }
    lifetime.onStop(() => rmSync(recordFile(this.dataDir), { force: true }))
  }

  program(name: string, code: Code, env: NodeJS.ProcessEnv): Program {
    const log = this.logToTerminal ? null : path.join(this.dataDir, "logs", `${name}.log`)
    return { ...code, name: `The ${name}`, env: { ...env, ...code.env }, log }
  }

  add(name: string, code: Code, env: NodeJS.ProcessEnv): Service {
    const service = new Service(this.program(name, code, env), this.lifetime.signal, (pid) => {
      this.record.pids[name] = pid
      writePrivateJson(recordFile(this.dataDir), this.record)
    })
    this.lifetime.onStop(() => service.stop())
    return service
  }
}
