import { setTimeout as sleep } from 'node:timers/promises';

const LATENCY_MS = 150;
const BYTES_A_MS = 200;
const PACKET = 1400;

/**
 * A phone's link of 150 ms and 1.6 Mbit/s, which all responses share a packet at a time. It is the host that is slow,
 * because a browser's own throttling spares workers and prefetches.
 */
export function slowLink() {
  let freeAt = 0;
  return async function send(response, body) {
    await sleep(LATENCY_MS);
    for (let sent = 0; sent < body.length && !response.destroyed; sent += PACKET) {
      const packet = body.subarray(sent, sent + PACKET);
      // A timer that fires late must not slow the link, so only a file's first packet looks at the clock.
      freeAt = Math.max(freeAt, sent === 0 ? performance.now() : 0) + packet.length / BYTES_A_MS;
      await sleep(Math.max(0, freeAt - performance.now()));
      response.write(packet);
    }
    response.end();
  };
}
