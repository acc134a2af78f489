// Numbers as people read them.

/** With its thousands set off. The first call of `toLocaleString` would take a frame. */
export const count = (number: number): string => `${number}`.replace(/\B(?=(\d{3})+\b)/g, ",");
