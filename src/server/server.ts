import { existsSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import helmet from "@fastify/helmet";
import files from "@fastify/static";
import Fastify from "fastify";

export interface Serving {
  readonly host: string;
  readonly port: number;
  /** The folder of the built page. */
  readonly page: string;
}

export interface Server {
  readonly port: number;
  close(): Promise<void>;
}

const directives = {
  "default-src": ["'self'"],
  "object-src": ["'none'"],
  "base-uri": ["'none'"],
  "form-action": ["'self'"],
  "frame-ancestors": ["'none'"],
};

export async function serve({ host, port, page }: Serving): Promise<Server> {
  if (!existsSync(join(page, "index.html"))) throw new Error(`the page is not built: ${page}`);
  const app = Fastify({ forceCloseConnections: "idle" });
  // HTTPS is the business of whatever stands in front, and a phone on the same Wi-Fi has none.
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives },
    strictTransportSecurity: false,
  });
  await app.register(files, {
    root: page,
    preCompressed: true,
    cacheControl: false,
    // A release's files are in a folder that is named after their contents.
    setHeaders: (reply, path) =>
      reply.header(
        "cache-control",
        /app-\w+[\\/][^\\/]+$/.test(path) ? "public, max-age=31536000, immutable" : "no-cache",
      ),
  });
  app.get("/healthz", () => ({ status: "ok" }));
  await app.listen({ host, port });
  return { port: (app.server.address() as AddressInfo).port, close: () => app.close() };
}
