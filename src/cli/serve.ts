import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { serve as listen } from "../server/server.ts";
import type { Call } from "./call.ts";
import type { Flags } from "./flags.ts";
import { refuse } from "./refusals.ts";

const usualPort = 8028;

/** The addresses at which a browser finds a server that listens on this host. */
function addressesOf(host: string, port: number): string[] {
  const own = Object.values(networkInterfaces()).flatMap(
    (found) => found?.filter(({ family }) => family === "IPv4") ?? [],
  );
  const hosts =
    host === "0.0.0.0" || host === "::" ? own.map(({ address }) => address) : [host.includes(":") ? `[${host}]` : host];
  return hosts.map((name) => `http://${name}:${port}/`);
}

export async function serve({ out, words, isJson }: Call, flags: Flags): Promise<void> {
  const { "--host": host = "127.0.0.1", "--port": port = usualPort } = flags;
  const server = await listen({ host, port, page: fileURLToPath(new URL("web", import.meta.url)) }).catch((error) => {
    throw error.syscall ? refuse({ code: "cannot-listen", host, port, cause: error.code }) : error;
  });
  const urls = addressesOf(host, server.port);
  if (isJson) out.json({ url: urls[0], urls, port: server.port });
  else out.line(words.serving(urls.join(", ")));
  await new Promise((stop) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, stop);
  });
  await server.close();
}
