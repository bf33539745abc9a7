/** Browses as a reader who saves data, for whom nothing is fetched ahead. A sweep of every page is far quicker so. */
export const saveData = (page) =>
  page.addInitScript(() => Object.defineProperty(navigator.connection, 'saveData', { value: true }));
