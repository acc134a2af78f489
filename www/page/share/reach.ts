// Who can reach the page, and at what address.

/** Names that no public name server knows. */
const LOCAL_NAME = /^[^.:]+$|\.(localhost|local|localdomain|lan|home|internal|home\.arpa|test)$/;
/** Unspecified, private, shared, loopback and link-local addresses. */
const LOCAL_IPV4 =
  /^(0|10|127|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+$/;
/** The same kinds, and IPv4 in disguise. */
const LOCAL_IPV6 = /^\[(::|f[cd]\w\w:|fe[89ab]\w:)/;

/** Whether only this computer or its network can reach an address, so that snippets must use relative paths. */
export function isLocal({ protocol, hostname }: URL): boolean {
  if (!protocol.startsWith("http")) return true;
  const host = hostname.replace(/\.$/, "");
  return [LOCAL_NAME, LOCAL_IPV4, LOCAL_IPV6].some((pattern) => pattern.test(host));
}

/** The page needs no query, and one may hold a token. */
export function withoutSecrets(address: string): URL {
  return Object.assign(new URL(address), { username: "", password: "", search: "", hash: "" });
}
