/** The shop's colours and type, for pages that cannot load its style sheet or its fonts. */
export const COLOURS = {
  paper: "#fdfaf4",
  card: "#ffffff",
  ink: "#231c17",
  muted: "#675b50",
  line: "#e8dfd0",
  green: "#1f4034",
  red: "#b3261e",
  saffron: "#f2b93b",
  saffronTint: "#fdf3d9",
}

export const HEADING_FONT = "Georgia, 'Times New Roman', serif"
export const TEXT_FONT = "-apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif"
