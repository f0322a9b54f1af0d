export const EXTENSION = '.tallow'
