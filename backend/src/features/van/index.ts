export { changeStop, setOutStops } from "./drive"
export { readRun, renderRun } from "./read-run"
export { countBags, moveStop } from "./stops"
