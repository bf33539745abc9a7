// Content quotes these by name, as in $pdq.averageTarget.

export const averageTarget = 7;
export const baseServices = 1;
