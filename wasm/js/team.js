// Splits one call among workers. Each holds some of the samples; see internal/parallel.

import { PARTS } from "./pack.js";

/** @import { Arguments, Packed } from "./protocol.js" */

/** What only the leader acts on. The others would fall out of step, or do it twice. */
const LEADER_OPTIONS = ["onIterate", "maxSeconds", "trace"];

/**
 * @param {Arguments} args whose `inputs.samples` is cut into PARTS
 * @param {number} members a power of two, at most PARTS
 * @returns {Arguments[]} each member's arguments, the leader's first
 */
export function splitAmong(args, members) {
  if (members === 1) return [args];
  const whole = /** @type {Packed} */ (args.inputs.samples);
  const [samples, ...rest] = whole.shape;
  /** @type {MessagePort[][]} */
  const ports = Array.from({ length: members }, () => []);
  for (let i = 0; i < members; i++) {
    for (let j = i + 1; j < members; j++) {
      const { port1, port2 } = new MessageChannel();
      ports[i].push(port1);
      ports[j].push(port2);
    }
  }
  const followerOptions = args.options.filter(
    (_, i) => !LEADER_OPTIONS.includes(String(args.options[i - (i % 2)])),
  );
  const firstRow = (/** @type {number} */ member) => Math.floor((samples * member) / members);
  return ports.map((own, member) => ({
    inputs: {
      samples: {
        ...whole,
        parts: whole.parts.slice((member * PARTS) / members, ((member + 1) * PARTS) / members),
        shape: [firstRow(member + 1) - firstRow(member), ...rest],
      },
    },
    options: member === 0 ? args.options : followerOptions,
    team: { member, members, samples, ports: own },
  }));
}
