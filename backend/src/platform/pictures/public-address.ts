import { BlockList, isIP } from "node:net"

function ranges(family: "ipv4" | "ipv6", subnets: [network: string, prefix: number][]): BlockList {
  const list = new BlockList()
  for (const [network, prefix] of subnets) list.addSubnet(network, prefix, family)
  return list
}

const RESERVED_V4 = ranges("ipv4", [
  ["0.0.0.0", 8], // this network
  ["10.0.0.0", 8], // private
  ["100.64.0.0", 10], // carrier-grade NAT
  ["127.0.0.0", 8], // loopback
  ["169.254.0.0", 16], // link-local
  ["172.16.0.0", 12], // private
  ["192.0.0.0", 24], // protocol assignments
  ["192.0.2.0", 24], // documentation
  ["192.88.99.0", 24], // 6to4 relays
  ["192.168.0.0", 16], // private
  ["198.18.0.0", 15], // benchmarking
  ["198.51.100.0", 24], // documentation
  ["203.0.113.0", 24], // documentation
  ["224.0.0.0", 3], // multicast, future use and broadcast
])

// Loopback, local, multicast, IPv4-mapped and NAT64 addresses all lie outside this one range.
const GLOBAL_V6 = ranges("ipv6", [["2000::", 3]])

const RESERVED_V6 = ranges("ipv6", [
  ["2001::", 23], // protocol assignments, among them Teredo tunnels
  ["2001:db8::", 32], // documentation
  ["2002::", 16], // 6to4, which can wrap a private IPv4 address
  ["3fff::", 20], // documentation
])

/** Whether this is the IP address of a machine on the public internet. */
export function isPublicAddress(address: string): boolean {
  switch (isIP(address)) {
    case 4:
      return !RESERVED_V4.check(address, "ipv4")
    case 6:
      return GLOBAL_V6.check(address, "ipv6") && !RESERVED_V6.check(address, "ipv6")
    default:
      return false
  }
}
