export { deliverParcel as POST } from "#medusa/routes/parcels"
