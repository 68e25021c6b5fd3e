export { generateHeist as work } from './generate.ts';
