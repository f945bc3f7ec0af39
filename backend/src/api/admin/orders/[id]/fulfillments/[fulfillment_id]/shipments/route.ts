export { shipParcel as POST } from "#medusa/routes/parcels"
