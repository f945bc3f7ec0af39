export { confirmReceivingReturn as POST } from "#medusa/routes/returns"
