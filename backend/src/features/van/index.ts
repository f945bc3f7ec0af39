export { changeStop, recordTurnedDown, setOutStops } from "./drive"
export { readRun, refusePastDay, renderRun } from "./read-run"
export { countBags, moveStop } from "./stops"
