import { SAMPLE_2 } from '../browser/table.ts';
import { coldLoad } from './phone.ts';

const CHARACTER = { 'conjury-table': SAMPLE_2 };
const GAME = { 'conjury-game': 'sr5' };

const VISITS = [
  ['sr6/summoning/'],
  ['tools/sr6-summon/?force=9&magic=8&boost=explode&edge=4&stun-taken=3&need=3'],
  ['tools/sr6-banish/?mode=dice&hits=5&spirit-hits=2'],
  ['tools/sr6-drain/?value=lots'],
  ['tools/bw-cast/?ob=7&lynchpins=2&careful=1&situational=1'],
  ['tools/sr6-ally/?force=6&powers=fear,guard'],
  ['sr6/spirits/air/?force=12&optional=fear,energy-aura:cold'],
  ['sr6/spirits/?powers=fear,guard'],
  ['table/'],
  ['', GAME, 'a game'],
  ['glossary/', GAME, 'a game'],
  ['sr6/summoning/', CHARACTER, 'a character'],
  ['tools/sr6-summon/', CHARACTER, 'a character'],
  ['table/', CHARACTER, 'a character'],
];

export async function layoutShifts(browser, { Conjury: site }) {
  const rows = {};
  for (const [address, stored, what] of VISITS) {
    const { shift, paint } = await coldLoad(browser, site, address, stored);
    rows[`/${address}${what ? `, with ${what} saved` : ''}`] = {
      shift: Number(shift.toFixed(4)),
      'largest paint, ms': Math.round(paint),
    };
  }
  return rows;
}
