import { type ChildProcess, spawn } from "node:child_process"
import { once } from "node:events"
import { chmodSync, mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import path from "node:path"
import { removeCluster } from "../database/open-database"
import { Failure } from "../failure"
import { ROOT } from "../paths"
import { freePort } from "../programs/free-port"
import { SETTING_NAMES } from "./settings"

/** One run of a command. */
export class Start {
  output = ""
  readonly ended: Promise<number | null>
  private readonly child: ChildProcess

  constructor(root: string, args: string[], env: NodeJS.ProcessEnv) {
    this.child = spawn(process.execPath, [path.join(root, "cli/main.cjs"), ...args], {
      env,
      detached: true,
    })
    this.ended = once(this.child, "close").then(([status]) => status as number | null)
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => {
        this.output += text
        this.child.emit("output")
      })
    }
  }

  async says(words: string): Promise<void> {
    while (!this.output.includes(words)) {
      const over = await Promise.race([
        once(this.child, "output").then(() => false),
        this.ended.then(() => true),
      ])
      if (over && !this.output.includes(words))
        throw new Failure(`${this.output}\nThe shop ended before saying "${words}".`)
    }
  }

  stop(signal: NodeJS.Signals = "SIGINT"): Promise<number | null> {
    this.child.kill(signal)
    return this.ended
  }
}

/** A throw-away shop on a port and database of its own, which none of the owner's settings reach. */
export class ScratchShop {
  private readonly starts: Start[] = []

  private constructor(
    readonly dataDir: string,
    readonly url: string,
    private readonly root: string,
  ) {}

  /** `root` is the checkout of the project whose code it runs. */
  static async create(root = ROOT): Promise<ScratchShop> {
    const dataDir = mkdtempSync(path.join(tmpdir(), "lantern pantry "))
    // As the start command would have made it, so that PostgreSQL's own user can pass through.
    chmodSync(dataDir, 0o711)
    return new ScratchShop(dataDir, `http://localhost:${await freePort()}`, root)
  }

  start(settings: NodeJS.ProcessEnv = {}, args: string[] = []): Start {
    return this.run(["start", ...args], settings)
  }

  run(args: string[], settings: NodeJS.ProcessEnv = {}): Start {
    const inherited = Object.entries(process.env).filter(([name]) => !SETTING_NAMES.includes(name))
    const own = {
      SHOP_IGNORE_DOTENV: "true",
      SHOP_DATA_DIR: this.dataDir,
      PORT: new URL(this.url).port,
    }
    const start = new Start(this.root, args, {
      ...Object.fromEntries(inherited),
      ...own,
      ...settings,
    })
    this.starts.push(start)
    return start
  }

  async open(settings: NodeJS.ProcessEnv = {}, args: string[] = []): Promise<Start> {
    const start = this.start(settings, args)
    await start.says("Press Ctrl-C")
    return start
  }

  async remove(): Promise<void> {
    await Promise.all(this.starts.map((start) => start.stop()))
    await removeCluster(this.dataDir)
    rmSync(this.dataDir, { recursive: true, force: true })
  }
}
