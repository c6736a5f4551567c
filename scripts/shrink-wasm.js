// Usage: node scripts/shrink-wasm.js FILE

import { readFileSync, writeFileSync } from "node:fs";
import { joinSegments } from "./data-segments.js";

writeFileSync(process.argv[2], joinSegments(readFileSync(process.argv[2])));
