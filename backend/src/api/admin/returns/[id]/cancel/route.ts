export { cancelRequestedReturn as POST } from "#medusa/routes/returns"
