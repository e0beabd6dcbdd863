export const PEELING = [
  [false, 'Press Peel'],
  [true, 'Peel for me'],
] as const;
