// Content quotes these by name, as in $bw.hoursPerDay.

export const lowestBlack = 4;
export const lowestGrey = 3;
export const lowestWhite = 2;
export const mostPersona = 3;

export const giftCost = 5;
export const faithSpells = 10;
export const hermitPenalty = 2;
export const mostRelationshipDice = 3;
export const mostLeyDice = 3;
export const circinationHours = 2;
export const statHours = 5;
export const statActions = 5;
export const statLearningOb = 5;
export const hoursPerDay = 20;
export const greySlots = 1;
export const whiteSlots = 2;

export const plainConduitOb = 2;
export const powerfulConduitOb = 4;
export const obPerMatrixSlot = 3;
export const mostMatrixSlots = 3;
export const sustainerOb = 5;
export const multiplierBaseOb = 3;
export const mostMultiplierLevels = 5;
export const commonTraitOb = 3;
export const lifepathTraitOb = 4;
