// `?for=` is explained in src/integrations/scripts/start-calculators.ts.
declare module '*/JobFinder.tsx?for=job' {
  export const jobFinder: typeof import('./JobFinder.tsx').jobFinder;
}

declare module '*/list.ts?for=job' {
  export * from '~/islands/controls/list.ts';
}
