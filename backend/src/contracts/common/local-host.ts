/** Whether a host name can only mean the machine that it is typed on. */
export function isLocalHostname(hostname: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d{1,3}){3}|\[::1\])$/i.test(hostname)
}
