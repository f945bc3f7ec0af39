export { addFrameIfAsked } from "./add-frame"
export { readFrame } from "./read-frame"
