export { markCollectionPaid as POST } from "#medusa/routes/payments"
