export const round = (ms) => Number(ms.toFixed(2));

/** The value that this share of the times are at or under. */
export const percentile = (times, share) => round(times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1]);

export const median = (times) => percentile(times, 0.5);

/** A row of a table that compares sites: each one's median, and ours over that of each peer that has a goal. */
export function beside(timesBySite, goals) {
  const by = Object.fromEntries(Object.entries(timesBySite).map(([site, times]) => [site, Math.round(median(times))]));
  const ratios = Object.entries(goals).map(([peer, goal]) => `${round(by.Conjury / by[peer])}× ${peer} (goal ${goal})`);
  return { ...by, ratio: ratios.join(', ') };
}
