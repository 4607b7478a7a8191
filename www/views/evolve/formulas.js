/** Fitness formulas to start from. Each has the messages `formula.NAME` and `formula.NAME.hint`. */

export const NOVELTY = '1/(seen+crowd)^2';

export const FORMULAS = {
  paper: '1/(distance+1)',
  sharper: '0.5^distance',
  bumps: '1/(distance+bumps+1)',
  sharing: '1/(distance+1)/crowd',
  novelty: NOVELTY,
  printed: 'floor(1/(distance+1))',
};
