// Splits one call among workers. Each holds some of the samples; see internal/parallel.

import { isSamples, PARTS } from "./pack.js";

/** @import { Arguments, Packed } from "./protocol.js" */

/** What only the leader acts on. The others would fall out of step, or do it twice. */
const LEADER_OPTIONS = ["onIterate", "maxSeconds", "trace"];

/** @param {Arguments} args */
export const samplesOf = ({ inputs }) =>
  /** @type {[string, Packed][]} */ (Object.entries(inputs).filter(([key]) => isSamples(key)));

/**
 * @param {Arguments} args whose samples are cut into PARTS
 * @param {number} members a power of two, at most PARTS
 * @returns {Arguments[]} each member's arguments, the leader's first
 */
export function splitAmong(args, members) {
  if (members === 1) return [args];
  const shared = samplesOf(args);
  const [samples] = shared[0][1].shape;
  const others = Object.fromEntries(Object.entries(args.inputs).filter(([key]) => !isSamples(key)));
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
  /** @type {(whole: Packed, member: number) => Packed} */
  const shareOf = (whole, member) => ({
    ...whole,
    parts: whole.parts.slice((member * PARTS) / members, ((member + 1) * PARTS) / members),
    shape: [firstRow(member + 1) - firstRow(member), ...whole.shape.slice(1)],
  });
  return ports.map((own, member) => ({
    inputs: {
      // Each member takes its buffers away with it.
      ...(member === 0 ? others : structuredClone(others)),
      ...Object.fromEntries(shared.map(([key, whole]) => [key, shareOf(whole, member)])),
    },
    options: member === 0 ? args.options : followerOptions,
    team: { member, members, samples, ports: own },
  }));
}
