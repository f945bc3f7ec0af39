export { beginReceivingReturn as POST } from "#medusa/routes/returns"
