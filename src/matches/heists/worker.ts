export { generateHeists as work } from './generate.ts';
