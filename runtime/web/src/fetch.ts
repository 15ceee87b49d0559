export async function fetchBytes(url: URL): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot fetch \`${url}\`: ${response.status} ${response.statusText}`);
  return new Uint8Array(await response.arrayBuffer());
}
