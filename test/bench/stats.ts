export const round = (ms) => Number(ms.toFixed(2));

export const median = (times) => round(times.toSorted((a, b) => a - b)[times.length >> 1]);
