import { spawn, type ChildProcess } from "node:child_process"
import { closeSync, existsSync, openSync, renameSync } from "node:fs"
import { readFile, realpath, rm } from "node:fs/promises"
import { join } from "node:path"
import { setTimeout as pause } from "node:timers/promises"
import { Failure } from "../failure"
import { freePort } from "../programs/free-port"
import { reasonIn, type Account } from "../programs/run"
import { ownerOf, runningAs } from "./account"
import { processesOf } from "./cluster-processes"
import type { Postgres } from "./find-postgres"

const POLL_MS = 20
const RESTART_MS = 1000
const LEFTOVER_TIMEOUT_MS = 60_000
const PORT_ATTEMPTS = 3
const FAST_SHUTDOWN = "SIGINT"

interface ServerOptions {
  cluster: string
  postgres: Postgres
  account: Account | undefined
  logFile: string
  durable: boolean
}

export interface Server {
  port: number
  stop(): Promise<void>
}

/** It is started again, on the same port, if it dies. */
export async function startServer(options: ServerOptions): Promise<Server> {
  let stopping = false
  let running = await startOnce(options)
  const { port } = running
  const watching = (async () => {
    while ((await running.exited, !stopping)) {
      await pause(RESTART_MS)
      if (stopping) return
      running = await stopLeftovers(options.cluster)
        .then(() => startOnce(options, port))
        .catch(() => running)
      if (stopping) await running.stop()
    }
  })()
  const stop = async (): Promise<void> => {
    stopping = true
    await Promise.all([running.stop(), watching])
  }
  return { port, stop }
}

async function startOnce(
  options: ServerOptions,
  fixedPort?: number,
): Promise<Server & { exited: Promise<unknown> }> {
  for (let attempt = 1; ; attempt++) {
    const port = fixedPort ?? (await freePort())
    const child = spawnPostgres(port, options)
    let spawnError = ""
    child.on("error", (error) => (spawnError = error.message))
    const exited = new Promise((resolve) => child.on("close", resolve))
    const stop = async (): Promise<void> => {
      child.kill(FAST_SHUTDOWN)
      await exited
    }

    // No deadline: replaying the log after a crash takes as long as it takes.
    while (child.exitCode === null && child.signalCode === null) {
      if ((await readPidFile(options.cluster)).ready) return { port, stop, exited }
      await Promise.race([exited, pause(POLL_MS)])
    }

    const log = await readFile(options.logFile, "utf8")
    // Something else took the port between our choosing it and PostgreSQL's listening.
    if (log.includes("Address already in use") && attempt < PORT_ATTEMPTS) continue
    throw new Failure(
      `PostgreSQL did not start (${spawnError || reasonIn(log)}), so see ${options.logFile} for what to put right.`,
    )
  }
}

/** Clears up after a killed start: a server that is still running, or the lock file of a dead one. */
export async function stopLeftovers(cluster: string): Promise<void> {
  if (!existsSync(cluster)) return
  const account = await ownerOf(cluster)
  if (!existsSync(pidFile(cluster))) return

  const folder = await realpath(cluster)
  const { pid } = await readPidFile(cluster)
  let running = await processesOf(folder, account)
  if (running.includes(pid)) shutDown(pid)

  // Only the postmaster is ever signalled. The others leave when they notice that it has gone.
  const deadline = Date.now() + LEFTOVER_TIMEOUT_MS
  while (running.length > 0) {
    if (Date.now() > deadline) {
      throw new Failure(
        `PostgreSQL processes from an earlier start are still using ${cluster}, so end them and start again: kill -QUIT ${running.join(" ")}`,
      )
    }
    await pause(POLL_MS)
    running = await processesOf(folder, account)
  }
  // PostgreSQL would take any process that now has the old pid, even a zombie, for a live server.
  await rm(pidFile(cluster), { force: true })
}

function shutDown(pid: number): void {
  try {
    process.kill(pid, FAST_SHUTDOWN)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error
  }
}

function spawnPostgres(port: number, options: ServerOptions): ChildProcess {
  const { cluster, postgres, account, logFile, durable } = options
  const settings = [
    "listen_addresses=127.0.0.1",
    `port=${port}`,
    "unix_socket_directories=",
    "jit=off",
    `fsync=${durable}`,
    // Makes a backend notice, even in the middle of a query, that everything else was killed.
    ...(postgres.major >= 15 ? ["client_connection_check_interval=1s"] : []),
  ]
  if (existsSync(logFile)) renameSync(logFile, `${logFile}.previous`)
  const log = openSync(logFile, "a", 0o600)
  const { cwd, env } = runningAs(account)
  try {
    return spawn(
      join(postgres.bin, "postgres"),
      ["-D", cluster, ...settings.flatMap((setting) => ["-c", setting])],
      // Detached, so that Ctrl-C does not reach it before the shop has finished with it.
      { ...account, cwd, env, detached: true, stdio: ["ignore", log, log] },
    )
  } finally {
    closeSync(log)
  }
}

function pidFile(cluster: string): string {
  return join(cluster, "postmaster.pid")
}

async function readPidFile(cluster: string): Promise<{ pid: number; ready: boolean }> {
  const lines = (await readFile(pidFile(cluster), "utf8").catch(() => "")).split("\n")
  return { pid: Number(lines[0]), ready: lines[7]?.trim() === "ready" }
}
