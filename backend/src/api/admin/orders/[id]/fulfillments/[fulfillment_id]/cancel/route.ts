export { unpackParcel as POST } from "#medusa/routes/parcels"
