export const WEIGHED_NOTE =
  "It is sold by weight. Its prices are per kg, each variant's title is a typical weight, and its stock counts those."
