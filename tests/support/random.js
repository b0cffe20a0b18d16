import { createHash } from "node:crypto";

/** A seeded source of choices: `pick(list)` is one of its items. */
export function chooser(seed) {
  let draws = 0;
  return (list) => list[createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32LE() % list.length];
}
