export { packParcel as POST } from "#medusa/routes/parcels"
