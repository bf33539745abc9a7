/** The base path without its last slash, for scripts. Written so that the bundler folds it to a literal. */
export const BASE = import.meta.env.BASE_URL === '/' ? '' : import.meta.env.BASE_URL;
