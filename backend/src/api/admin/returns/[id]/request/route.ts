export { discardReturn as DELETE, requestReturn as POST } from "#medusa/routes/returns"
