// The messages between the library and a Go runtime.

import type { ErrorFields } from "./error.js";
import type { ReadReply, ReadRequest } from "./read/types.js";

/** An array on its way to Go, cut between samples. */
export interface Packed {
  parts: Uint8Array<ArrayBuffer>[];
  shape: number[];
  precision: number;
  resolution: number;
  noise?: { bytes: Uint8Array; window: number };
}

export interface Arguments {
  inputs: Record<string, unknown>;
  /** Names and values in turn. */
  options: unknown[];
  /** `ports` leads to each other member, in order. */
  team?: { member: number; members: number; samples: number; ports: MessagePort[] };
}

export type Request =
  | { type: "start"; module: WebAssembly.Module }
  | { type: "call"; id: number; name: string; args: Arguments }
  | { type: "resume" | "abort"; id: number; answer?: unknown };

export type Reply =
  | { type: "ask"; id: number; callback: string; value: unknown }
  | { type: "settle"; id: number; result: unknown; error?: ErrorFields; memory: number }
  | { type: "spares"; buffers: ArrayBuffer[] }
  | { type: "dead"; reason: string };

export type Post<Message> = (message: Message, transfer?: Transferable[]) => void;

/** The library's end of a runtime, or of a reader. */
export interface Endpoint<Message = Request> {
  post: Post<Message>;
  terminate(): void;
  /** Says whether the runtime should keep the process alive. */
  hold?(busy: boolean): void;
}

export type Spawn = (onReply: (reply: Reply) => void) => Endpoint;

/** What differs between a browser and Node. */
export interface Platform {
  spawn: Spawn;
  spawnReader(onReply: (reply: ReadReply) => void): Endpoint<ReadRequest>;
  compile(): Promise<WebAssembly.Module>;
  cores(): number;
}
