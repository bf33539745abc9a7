// Content quotes these by name, as in $sr6.forceCapPerMagic.

export const spiritDicePerForce = 2;
export const forceCapPerMagic = 3;
export const banishDrainPerHit = 2;
export const forcePerOptionalPower = 3;
export const hitBoostCost = 3;
export const rerollBoostCost = 4;
export const explodeBoostCost = 4;
