/** The calculators by id, with stand-in content. The browser tests run the same cases against the real content. */
export const tools = Object.assign(
  {},
  ...Object.values(import.meta.glob('./tools/*.ts', { eager: true, import: 'tools' })),
);
