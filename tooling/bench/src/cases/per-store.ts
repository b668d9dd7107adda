import type { Case, Contender, Place, Sample, Target } from "../harness/case.ts";
import type { StoreKind } from "../queues/belfry.ts";

/** A case with no peer, in which Belfry must reach the same goal on each store. */
export function perStore(
  name: string,
  kinds: readonly StoreKind[],
  target: Target,
  measure: (kind: StoreKind, place: Place) => Promise<Sample>,
): Case {
  const contender = (kind: StoreKind): Contender => ({ needs: kind.needs, measure: (place) => measure(kind, place) });
  return {
    name,
    rounds: 1,
    contenders: Object.fromEntries(kinds.map((kind) => [kind.name, contender(kind)])),
    targets: kinds.map((kind) => ({ ...target, work: `${kind.title}: ${target.work}`, subject: kind.name })),
  };
}
