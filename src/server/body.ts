import type { IncomingMessage } from "node:http";
import { finished } from "node:stream/promises";
import { MIMEType } from "node:util";
import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { InputError } from "../document/input-error.js";
import { decodeText } from "../formats/files.js";

const DISCARD_MS = 750;
const JSON_TYPE = "application/json";
/** Bodies that are the document itself, and the input format of each. */
const DOCUMENT_TYPES = new Map([
  ["text/plain", "text"],
  ["text/markdown", "markdown"],
]);

/** A request's fields: those of its query, and then those of its JSON body, or the body itself as `text`. */
export async function fieldsOf(
  { req: request, env }: Context<{ Bindings: HttpBindings }>,
  maxBytes: number,
): Promise<Record<string, unknown>> {
  const { essence, params } = mediaType(request.header("content-type") ?? "");
  const text = decode(await readBody(env.incoming, maxBytes), params.get("charset") ?? "utf-8");
  if (essence === JSON_TYPE) return { ...request.query(), ...jsonObject(text) };
  return { from: DOCUMENT_TYPES.get(essence), ...request.query(), text };
}

/** Many clients read no reply until they have sent everything, and would see a broken pipe in place of a refusal. */
export async function discardBody(incoming: IncomingMessage): Promise<void> {
  await finished(incoming.resume(), { signal: AbortSignal.timeout(DISCARD_MS) }).catch(() => undefined);
}

/** curl sends a form's type unless told otherwise. To guess what such a body is would parse JSON as prose. */
function mediaType(header: string): MIMEType {
  const types = [JSON_TYPE, ...DOCUMENT_TYPES.keys()];
  if (types.includes(header.split(";")[0].trim().toLowerCase())) return new MIMEType(header);
  throw new HTTPException(415, { message: `set the Content-Type header to one of ${types.join(", ")}.` });
}

/**
 * Hono's `bodyLimit` leaves a refused chunked body paused, so the connection dies under the client's next request.
 * Read this way, the rest of the body is drained.
 */
async function readBody(incoming: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const refuseOver = (bytes: number): void => {
    if (bytes <= maxBytes) return;
    const message = `the body is over the limit of ${maxBytes} bytes. Split it, or start the server with a higher --max-bytes.`;
    throw new HTTPException(413, { message });
  };
  refuseOver(Number(incoming.headers["content-length"] ?? 0));
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of incoming.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    refuseOver((bytes += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function decode(bytes: Buffer, charset: string): string {
  try {
    return decodeText(bytes, "body", { encoding: charset });
  } catch {
    throw new InputError(
      `the body is not ${charset} text. Send UTF-8 text (no PDF or .docx), or name its encoding, as in ` +
        "Content-Type: text/plain; charset=windows-1252.",
    );
  }
}

function jsonObject(text: string): object {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(`the body is not JSON (${(error as Error).message}). Send plain text as text/plain.`);
  }
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw new InputError('the body is not a JSON object. Send one document, as {"text": "The document itself."}.');
}
