// Loaded into every child, so that none outlives a start command that was killed outright.
if (process.channel) {
  process.on("disconnect", () => process.exit(1))
  process.channel.unref()
}
