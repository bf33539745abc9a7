export const AIR = 'content/spirits/sr6/air.mdx';
export const RULE = 'content/rules/sr6/mindlink.mdx';

export const swap = (from, to) => (text) => text.replace(from, to);
export const append = (more) => (text) => `${text}\n${more}\n`;
