/** What a child process tells the start command. */
export type ProcessMessage =
  { type: "progress"; message: string } | { type: "ready"; adminLoginWorks?: boolean }
