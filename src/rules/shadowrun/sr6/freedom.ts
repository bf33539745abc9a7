import { bindReagentsPerForce } from './numbers.ts';

/** What a spirit gains on going free. Each new power may be a metamagic instead. */
export function gainsOfFreedom(force: number) {
  const edge = force;
  return { edge, powers: edge, initiateGrade: edge };
}

export function freeBindingCost(force: number) {
  return { reagents: force * bindReagentsPerForce, hours: force };
}
