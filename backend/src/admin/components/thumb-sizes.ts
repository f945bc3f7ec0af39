/** An iPhone zooms in on any box whose text is under 16 px. */
export const BIG_BOXES = "[&_input]:h-12 [&_input]:text-base"
export const BIG_BUTTON = "h-12 w-full text-base"
